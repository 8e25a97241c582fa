"""Chromium, kept from talking to anything but the page's own host."""

from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests import rig

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--disable-gpu",
]
RESTART_NOISE = "ERR_CONNECTION_|ERR_EMPTY_RESPONSE|ERR_SOCKET_NOT"  # Chromium's own note of each refused retry

expect.set_options(timeout=60_000)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=rig.program("chromium"), args=QUIET)
        yield browser
        browser.close()


def grey_of(canvas):
    """The mean level of what a canvas shows."""
    return canvas.evaluate("""canvas => {
        const copy = new OffscreenCanvas(64, 36).getContext("2d");
        copy.drawImage(canvas, 0, 0, 64, 36);
        return copy.getImageData(0, 0, 64, 36).data.reduce((sum, level, at) => sum + (at % 4 < 3) * level, 0) / 6912;
    }""")


def expect_movement(canvas):
    expect(canvas).to_be_visible()
    first = grey_of(canvas)
    rig.wait_until(lambda: grey_of(canvas) != first)
