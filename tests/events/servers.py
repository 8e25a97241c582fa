"""Real servers on loopback that can be stopped, hung and started again."""

import getpass
import json
import signal
import socket
import subprocess
import threading
import time
from collections import namedtuple
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from tests import rig

Request = namedtuple("Request", "path headers body status time")
Message = namedtuple("Message", "topic payload qos retained time")


class Server:
    def __init__(self, port, command):
        self.port, self.command, self.process = port, command, None

    def start(self):
        self.process = subprocess.Popen(self.command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        rig.wait_until(self._listens)
        return self

    def hang(self):
        self.process.send_signal(signal.SIGSTOP)

    def resume(self):
        self.process.send_signal(signal.SIGCONT)

    def stop(self, how=signal.SIGKILL):
        if self.process:
            self.process.send_signal(how)
            self.process.wait()

    def _listens(self):
        assert self.process.poll() is None, f"{self.command[0]} has exited"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


def mosquitto(folder, *settings):
    port = rig.free_port()
    usual = [f"user {getpass.getuser()}", "max_queued_messages 0", f"listener {port} 127.0.0.1", "allow_anonymous true"]
    path = folder / f"mosquitto-{port}.conf"
    path.write_text("\n".join([*usual, *settings, ""]))
    return Server(port, [rig.program("mosquitto"), "-c", path])


def redis_server(folder, *options, tls=False):
    port = rig.free_port()
    ports = ["--port", "0", "--tls-port", str(port)] if tls else ["--port", str(port)]
    usual = ["--bind", "127.0.0.1", "--dir", folder, "--save", "", "--appendonly", "yes", "--appendfsync", "always"]
    return Server(port, [rig.program("redis-server"), *ports, *usual, *options])


class Subscriber:
    """Its session outlasts its connections, for as long as the broker remembers it."""

    def __init__(self, port, topic="#", login=None, ca_file=None):
        self.messages = []
        subscribed = threading.Event()
        self.client = client = Client(CallbackAPIVersion.VERSION2, f"test-{id(self)}", clean_session=False)
        if login:
            client.username_pw_set(*login)
        if ca_file:
            client.tls_set(str(ca_file))
        client.reconnect_delay_set(0.1, 0.1)
        client.on_connect = lambda *_: client.subscribe(topic, qos=1)
        client.on_subscribe = lambda *_: subscribed.set()
        client.on_message = lambda _client, _data, got: self.messages.append(
            Message(got.topic, got.payload, got.qos, got.retain, time.monotonic())
        )
        client.connect("127.0.0.1", port)
        client.loop_start()
        assert subscribed.wait(60)

    def payloads(self, ending):
        return [message.payload for message in list(self.messages) if message.topic.endswith(ending)]

    def events(self):
        return [json.loads(payload) for payload in self.payloads("/event")]

    def stop(self):
        self.client.disconnect()
        self.client.loop_stop()


class WebServer(ThreadingHTTPServer):
    """Answers each POST with `self.answer(event)`, a status."""

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        self.requests = []
        self.answer = lambda event: 200
        self.answer_headers = {}
        self.released = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def hang(self):
        self.answer = lambda event: self.released.wait() and 503

    def events(self):
        return [json.loads(request.body) for request in list(self.requests) if request.status == 200]

    def stop(self):
        self.released.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_POST(self):
        body = self.rfile.read(length := int(self.headers["Content-Length"]))
        if len(body) < length:  # the sender was killed
            return
        arrived = time.monotonic()
        status = self.server.answer(json.loads(body))
        self.server.requests.append(Request(self.path, self.headers, body, status, arrived))
        self.send_response(status)
        for name, value in {"Content-Length": "0", **self.server.answer_headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass
