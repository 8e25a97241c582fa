"""Events to a Redis stream, for pools of workers."""

from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from streamer.events.delivery import Unavailable
from streamer.events.event import Event
from streamer.events.queue import EventQueue
from streamer.events.settings import Redis
from streamer.secret_url import HIDDEN

ANSWER_SECONDS = 10.0


class RedisSink:
    def __init__(self, settings: Redis, queue: EventQueue) -> None:
        self._settings = settings
        self._queue = queue
        self._refusals = 0
        self._client = self._new_client()

    def send(self, event: Event) -> None:
        fields: dict[Any, Any] = {"event": event.to_json()}
        if self._settings.include_crop and (crop := self._queue.picture(event.crop)):
            fields["crop_jpeg"] = crop
        try:
            self._client.xadd(self._settings.stream, fields, maxlen=self._settings.max_length, approximate=True)
        except redis.AuthenticationError:
            self._refusals += 1
            self._client.close()
            self._client = self._new_client()
            raise Unavailable("the login was refused") from None
        except redis.RedisError as error:
            _, password = self._settings.login(self._refusals)  # a server may quote the command that it rejects
            raise Unavailable(str(error).replace(password, HIDDEN) if password else str(error)) from None

    def keep_up(self) -> None:
        pass

    def close(self) -> None:
        self._client.close()

    def _new_client(self) -> redis.Redis:
        url, ca_file = self._settings.url, self._settings.ca_file
        user, password = self._settings.login(self._refusals)
        return redis.Redis(
            url.host,
            url.port or 6379,
            db=int(url.path.strip("/") or 0),
            username=user or None,
            password=password,
            ssl=url.scheme == "rediss",
            ssl_ca_certs=str(ca_file) if ca_file else None,
            ssl_check_hostname=True,
            socket_timeout=ANSWER_SECONDS,
            socket_connect_timeout=ANSWER_SECONDS,
            retry=Retry(NoBackoff(), 1),  # at once, for a connection that the server closed while it was idle
            protocol=2,
        )
