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


@pytest.fixture(scope="session")
def browser():
    from tests.view.browser import chromium

    with chromium() as browser:
        yield browser
