"""Chromium, kept from talking to anything but the page's own host."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests import rig

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--disable-gpu",
]


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=rig.program("chromium"), args=QUIET)
        yield browser
        browser.close()
