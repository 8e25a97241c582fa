"""Annotated video: the live page, the HTTP interface and recordings."""
