import subprocess

import pytest

from streamer.events.hub import EventHub
from streamer.events.settings import Outputs
from tests import rig
from tests.events import servers


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def stopped_later(request):
    def remember(server):
        request.addfinalizer(server.stop)
        return server

    return remember


@pytest.fixture
def start_hub(folder, request):
    def start(cameras=("gate",), deliver=True, on_stored=None, **outputs):
        hub = EventHub(folder, Outputs(**outputs), cameras, deliver, on_stored=on_stored)
        request.addfinalizer(hub.close)
        return hub

    return start


@pytest.fixture
def web(stopped_later):
    return stopped_later(servers.WebServer())


@pytest.fixture
def broker(tmp_path, stopped_later):
    return stopped_later(servers.mosquitto(tmp_path)).start()


@pytest.fixture
def subscribe(stopped_later):
    return lambda broker, **options: stopped_later(servers.Subscriber(broker.port, **options))


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    """A self-signed certificate for 127.0.0.1, and its key."""
    public, key = (tmp_path_factory.mktemp("tls") / name for name in ("cert.pem", "key.pem"))
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    command = [rig.program("openssl"), *request.split(), *names, "-out", public, "-keyout", key]
    subprocess.run(command, check=True, capture_output=True)
    return public, key
