import re
from urllib.parse import urlsplit

import pytest

from tests.view.scripted import View


@pytest.fixture
def start_view(tmp_path):
    started = []

    def start(names=("gate",), **settings):
        started.append(View(tmp_path / "data", list(names), **settings))
        return started[-1]

    yield start
    for view in started:
        view.close()


@pytest.fixture
def view(start_view):
    return start_view()


@pytest.fixture(scope="module")
def browser():
    from tests.view.browser import chromium

    with chromium() as browser:
        yield browser


@pytest.fixture
def open_page(browser):
    """Opens an address. The test fails if the page logs an error or asks another host for anything."""
    context = browser.new_context(viewport={"width": 1000, "height": 700}, reduced_motion="reduce")
    context.set_default_timeout(60_000)
    errors, asked, hosts = [], [], set()

    def open_(url, forgiven="^$"):
        page = context.new_page()
        page.on("console", lambda message: re.search(forgiven, message.text) or errors.append(message.text))
        page.on("pageerror", errors.append)
        page.on("dialog", errors.append)
        for kind in ("request", "websocket"):
            page.on(kind, lambda request: asked.append(urlsplit(request.url).netloc))
        hosts.add(urlsplit(url).netloc)
        page.goto(url)
        return page

    yield open_
    context.close()
    assert not errors
    assert set(asked) - {""} == hosts
