"""Events to an MQTT broker, with availability and Home Assistant's view of each camera."""

import socket
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from typing import Any

from paho.mqtt.client import Client, MQTTMessage, MQTTv5, MQTTv311
from paho.mqtt.enums import CallbackAPIVersion, MQTTErrorCode
from paho.mqtt.reasoncodes import ReasonCode

from streamer.events import home_assistant
from streamer.events.delivery import Unavailable
from streamer.events.event import Event
from streamer.events.presence import CameraNow, Presence
from streamer.events.queue import EventQueue
from streamer.events.settings import Mqtt

KEEP_ALIVE_SECONDS = 15
ANSWER_SECONDS = 10.0


class MqttSink:
    """Turns paho's network loop by hand, so that connecting and retrying stay with the shared retry loop."""

    def __init__(self, settings: Mqtt, queue: EventQueue, presence: Presence) -> None:
        self._settings = settings
        self._cameras = presence.cameras if settings.home_assistant else {}
        # The same in each run, so that the broker drops a dead connection, and sends its will, before the new one.
        identity = f"{socket.gethostname()} {queue.folder} {settings.topic}".encode(errors="replace")
        self._client_id = f"platestreamer{sha256(identity).hexdigest()[:10]}"
        self._client: Client | None = None
        self._refusals = 0
        self._answers: dict[int, ReasonCode] = {}  # by message id; 0 is the connection's
        self._announced = False
        self._shown: dict[str, CameraNow] = {}

    def send(self, event: Event) -> None:
        with self._connection() as client:
            self._answers.clear()
            sent = client.publish(self._settings.camera_topic(event.camera, "event"), event.to_json(), qos=1)
            self._turn_until(client, lambda: sent.mid in self._answers)
        if (answer := self._answers[sent.mid]).is_failure:
            raise Unavailable(f"the broker refused the event: {answer}")

    def keep_up(self) -> None:
        with self._connection() as client:
            self._turn(client, 0)
            for topic, payload in self._news().items():
                client.publish(topic, payload, retain=True)
            self._turn_until(client, lambda: not client.want_write())
            self._answers.clear()

    def close(self) -> None:
        if self._client:
            with suppress(Unavailable), self._connection() as client:
                farewell = client.publish(self._settings.status_topic, "offline", qos=1, retain=True)
                self._turn_until(client, farewell.is_published)
                client.disconnect()
        self._drop()

    def _news(self) -> home_assistant.Messages:
        news: home_assistant.Messages = {}
        for camera, now in list(self._cameras.items()):
            if (shown := self._shown.get(camera)) is None:
                news |= home_assistant.discovery(self._settings, camera)
            if now != shown:
                old = home_assistant.states(self._settings, camera, shown) if shown else {}
                news |= home_assistant.states(self._settings, camera, now).items() - old.items()
            self._shown[camera] = now
        if not self._announced:  # last, so that a state left by an earlier run never shows as available
            news[self._settings.status_topic] = "online"
            self._announced = True
        return news

    def _announce_again(self) -> None:
        self._announced, self._shown = False, {}

    @contextmanager
    def _connection(self) -> Iterator[Client]:
        try:
            yield self._client or self._connect()
        except Exception as error:
            self._drop()
            if isinstance(error, OSError):
                raise Unavailable(error.strerror or str(error)) from None
            raise

    def _connect(self) -> Client:
        settings, secure = self._settings, self._settings.url.scheme == "mqtts"
        protocol = MQTTv5 if settings.protocol == "5" else MQTTv311
        client = Client(CallbackAPIVersion.VERSION2, self._client_id, protocol=protocol, reconnect_on_failure=False)
        self._client, self._answers = client, {}
        if secure:
            client.tls_set(ca_certs=str(settings.ca_file) if settings.ca_file else None)
        client.username_pw_set(*settings.login(self._refusals))
        client.will_set(settings.status_topic, "offline", qos=1, retain=True)
        client.on_socket_open = _send_without_delay
        client.on_connect = lambda _client, _data, _flags, answer, _more: self._answers.update({0: answer})
        client.on_publish = lambda _client, _data, mid, answer, _more: self._answers.update({mid: answer})
        client.on_message = self._hear
        client.connect(settings.url.host, settings.url.port or (8883 if secure else 1883), KEEP_ALIVE_SECONDS)
        try:
            self._turn_until(client, client.is_connected)
        except Unavailable:
            if 0 not in self._answers:
                raise
            self._refusals += 1
            advice = '; try protocol = "3.1.1"' if self._answers[0] == "Unsupported protocol version" else ""
            raise Unavailable(f"the broker refused the connection: {self._answers[0]}{advice}") from None
        client.subscribe(settings.status_topic)
        if settings.home_assistant:
            client.subscribe(f"{settings.discovery_prefix}/status")
        self._announce_again()
        return client

    def _hear(self, _client: Client, _data: object, message: MQTTMessage) -> None:
        if message.retain:  # older than this connection's own announcement
            return
        if message.topic == self._settings.status_topic:
            if message.payload == b"offline":  # another run with the same topic has ended, such as a replay
                self._announced = False
        elif message.payload == b"online":  # Home Assistant has started
            self._announce_again()

    def _turn_until(self, client: Client, done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + ANSWER_SECONDS
        while not done():
            if time.monotonic() > deadline:
                raise Unavailable(f"no answer in {ANSWER_SECONDS:g} s")
            self._turn(client, 1)

    def _turn(self, client: Client, seconds: float) -> None:
        if client.loop(seconds) != MQTTErrorCode.MQTT_ERR_SUCCESS:
            raise Unavailable("the connection was lost")

    def _drop(self) -> None:
        if self._client and (connection := self._client.socket()):
            connection.close()
        self._client = None


def _send_without_delay(_client: Client, _data: object, connection: Any) -> None:
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
