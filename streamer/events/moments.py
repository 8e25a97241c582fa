"""Moments as people type them."""

import re
from datetime import UTC, datetime, timedelta

from engines.errors import InputError

_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days"}


def parse_moment(text: str) -> datetime:
    """An ISO 8601 date or time, local unless it has an offset; or a span before now, such as 90s or 2h."""
    try:
        if span := re.fullmatch(r"(\d+(?:\.\d+)?) ?([smhd])", text.strip().lower()):
            return datetime.now(UTC) - timedelta(**{_UNITS[span[2]]: float(span[1])})
        return datetime.fromisoformat(text.strip().upper()).astimezone(UTC)
    except ValueError, OverflowError:
        raise InputError(
            f"{text!r} is not a time: write 2027-01-02, 2027-01-02T17:00, or 10m, 2h or 7d for ago"
        ) from None
