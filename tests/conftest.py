import os
from pathlib import Path

import pytest

from tests.rtsp import RtspServer


@pytest.fixture(scope="session")
def plate_data():
    """The folder of labelled photographs (`plates/`) and real clips (`video/`)."""
    folder = Path(os.environ.get("PLATE_DATA", ""))
    if not (folder / "plates").is_dir():
        pytest.skip("PLATE_DATA does not name a folder with plates/ and video/")
    return folder


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """Keeps every test away from the user's own queue and caches."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "user-data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "user-cache"))


@pytest.fixture
def rtsp(tmp_path):
    with RtspServer(tmp_path) as server:
        yield server
