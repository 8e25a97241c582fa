import pickle
from urllib.parse import quote, unquote, urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines import InputError
from streamer import Config
from streamer.secret_url import SecretUrl

seeded = settings(derandomize=True, max_examples=400, deadline=None)
marks = st.text("@#%/:?&=!$ aé9.", max_size=6)
passwords = st.builds("{}zq{}xw{}".format, marks, marks, marks)
SHAPES = [
    "rtsp://admin:{}@10.0.0.5:554/stream",
    "rtsp://admin:{}@cam.local",
    "rtsp://admin:{}@cam.local:99999/x",
    "http://cam.local/video?user=a&password={}",
    "rtsp://cam.local:554/user=admin_password={}_channel=1",
    "rtps://admin:{}@cam.local/stream",
    "rtsp:/admin:{}@cam.local/stream",
    "rtsp//admin:{}@cam.local/stream",
    "admin:{}@cam.local/stream",
    "cam.local/video?password={}",
]


@seeded
@given(passwords, st.sampled_from(SHAPES))
def test_no_part_of_a_password_is_ever_shown(password, shape):
    try:
        config = Config().overridden([shape.format(password)])
        shown = f"{config!r} {config} {config.model_dump_json()} {config.camera[0].url}"
    except InputError as error:
        shown = str(error)
    assert "zq" not in shown
    assert "xw" not in shown


@seeded
@given(passwords, st.booleans())
def test_a_password_reaches_the_camera_typed_raw_or_encoded(password, encoded):
    url = SecretUrl(f"rtsp://admin:{quote(password, safe='') if encoded else password}@10.0.0.5:554/live?channel=1")
    tried = [urlsplit(url.reveal(reading)) for reading in range(len(url.logins()))]
    assert password in [unquote(parts.password) for parts in tried]
    assert {(parts.hostname, parts.port, parts.path, parts.query) for parts in tried} == {
        ("10.0.0.5", 554, "/live", "channel=1")
    }


@pytest.mark.parametrize(
    ("text", "host", "shown"),
    [
        ("RTSP://cam", "cam", "rtsp://cam"),
        ("rtsp://[::1]:8554/a", "::1", "rtsp://[::1]:8554/***"),
        ("rtsp://admin:123/45@cam/a", "cam", "rtsp://***@cam/***"),
        ("rtsp://me@example.org:pw@cam/a", "cam", "rtsp://***@cam/***"),
        ("http://cam/video?password=a@b", "cam", "http://cam/***"),
        ("https://example.org/hooks/@plates", "example.org", "https://example.org/***"),
    ],
)
def test_the_host_is_found(text, host, shown):
    url = pickle.loads(pickle.dumps(SecretUrl(text)))
    assert (url.host, str(url)) == (host, shown)
