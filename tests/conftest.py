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


@pytest.fixture(scope="session")
def one_car(tmp_path_factory):
    """Four seconds at 10 frames a second, in which one car passes."""
    from samples.render import write_clip
    from tests.clips import drive, nobody, pictures

    path = tmp_path_factory.mktemp("clips") / "one-car.mp4"
    write_clip(path, pictures(nobody(5) + drive(20, 20) + nobody(15)), 10, options={"g": "10", "bf": "0"})
    return path
