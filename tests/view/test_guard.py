import socket

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from engines.errors import InputError
from streamer.view import server
from streamer.view.server import ViewServer
from streamer.view.settings import ViewSettings

PATHS = [
    "/",
    "/static/main.js",
    "/openapi.json",
    "/metrics",
    "/api/cameras",
    "/api/events",
    "/api/events/stream",
    "/api/visits",
    "/cameras/gate/live.mjpg",
    "/cameras/gate/snapshot.jpg",
]


def status_of(view, path, **options):
    with view.client.stream("GET", path, **options) as response:
        return response.status_code


def link_opens(view, query="", **options):
    try:
        with connect(f"ws://127.0.0.1:{view.port}/page-link{query}", proxy=None, **options) as link:
            return "status" in link.recv()
    except InvalidStatus:
        return False


def test_it_listens_on_loopback_and_needs_no_token_there(view):
    assert view.server.url == view.url + "/"
    assert {status_of(view, path) for path in PATHS} == {200}
    for host in ("localhost", "LOCALHOST:9000", "[::1]:8420"):
        assert view.get("/api/cameras", headers={"Host": host, "Origin": f"http://{host}"}).status_code == 200


def test_a_foreign_host_or_origin_is_refused(view):
    for host in ("example.org", "localhost.example.org", "127.0.0.1.example.org:80", "192.0.2.7", "[", ""):
        assert view.get("/api/cameras", headers={"Host": host}).status_code == 403
    for origin in ("http://example.org", "null", f"http://127.0.0.1:{view.port + 1}"):
        assert {status_of(view, path, headers={"Origin": origin}) for path in PATHS} == {403}
        assert not link_opens(view, origin=origin)
    assert link_opens(view, origin=view.url)
    assert view.get("/cameras/gate/snapshot.jpg").headers["Cross-Origin-Resource-Policy"] == "same-origin"


def test_any_other_address_gets_a_token_for_all_but_health(start_view):
    view = start_view(host="0.0.0.0")
    token = view.server.url.removeprefix(view.url + "/?token=")
    assert len(token) == 24
    paths = [*PATHS, "/" + view.hub.queue.read(visit=view.arrive())[0].crop]
    for wrong in ({}, {"params": {"token": "é"}}, {"headers": {"Authorization": "Bearer " + token[:-1]}}):
        assert {status_of(view, path, **wrong) for path in paths} == {401}
    assert not link_opens(view)
    assert view.get("/healthz").json() == {"status": "ok"}

    bearer = {"Authorization": f"Bearer {token}", "Host": "gatehouse.lan"}
    assert {status_of(view, path, headers=bearer) for path in paths} == {200}
    assert link_opens(view, f"?token={token}")
    embedded = view.get("/cameras/gate/snapshot.jpg", params={"token": token})
    assert embedded.status_code == 200
    assert "Cross-Origin-Resource-Policy" not in embedded.headers


def test_a_configured_token_is_never_shown(start_view, caplog):
    caplog.set_level("DEBUG", "uvicorn")
    view = start_view(token="hunter2")
    answer = view.get("/", params={"token": "hunter2"}, follow_redirects=True)
    assert (answer.status_code, answer.url) == (200, view.url + "/")
    assert link_opens(view, "?token=hunter2")
    logged = [record.getMessage() for record in caplog.records if record.name.startswith("uvicorn")]
    assert "hunter2" not in str([view.server.url, view.client.cookies, ViewSettings(token="hunter2"), logged])


def test_no_other_file_can_be_read(view, tmp_path):
    crop = view.hub.queue.read(visit=view.arrive())[0].crop
    (tmp_path / "private.jpg").write_text("private")
    (tmp_path / "data" / crop).with_name("link.jpg").symlink_to(tmp_path / "private.jpg")
    day = crop.rpartition("/")[0]
    assert view.get("/" + crop).content[:2] == b"\xff\xd8"
    for path in ("crops/..%2F..%2Fprivate.jpg", f"crops/{tmp_path}/private.jpg", f"{day}/link.jpg", f"{day}/%00.jpg"):
        assert view.get("/" + path).status_code == 404
    assert view.get("/static/..%2Fguard.py").status_code == 404


def test_a_taken_port_is_an_error_only_if_the_user_named_it(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        with pytest.raises(InputError, match=f"port {taken} is in use"):
            ViewServer(ViewSettings(port=taken))
        monkeypatch.setattr(server, "DEFAULT_PORT", taken)
        second = ViewServer(ViewSettings())
        second.close()
        assert taken < second.port < taken + server.PORTS_TO_TRY


def test_a_bad_host_is_one_line():
    with pytest.raises(InputError, match="not an address or a known name"):
        ViewServer(ViewSettings(host="a..b"))
