"""One HTTP POST for each event."""

import hmac
import logging
import ssl
import threading
from base64 import b64encode
from contextlib import suppress

import httpx

from streamer.events.delivery import THREAD_PREFIX, Refused, Unavailable
from streamer.events.event import Event
from streamer.events.queue import EventQueue
from streamer.events.settings import Webhook

SIGNATURE_HEADER = "X-Plate-Streamer-Signature"
LONGEST_RETRY_AFTER = 300
LONGEST_ANSWER = 64 * 1024
# These speak of the address, the login or the moment. Any other 4xx is taken to speak of the event.
_WORTH_RETRYING = {401, 403, 404, 405, 407, 408, 410, 421, 423, 425, 426, 429, 431}


def _is_not_from_a_sink(record: logging.LogRecord) -> bool:
    return not threading.current_thread().name.startswith(THREAD_PREFIX)


# They log URLs and headers. The rest of the program's requests are logged as before.
for _talkative in ("httpx", "httpcore.http11", "httpcore.proxy"):
    logging.getLogger(_talkative).addFilter(_is_not_from_a_sink)


class WebhookSink:
    def __init__(self, settings: Webhook, queue: EventQueue) -> None:
        self._settings = settings
        self._queue = queue
        self._refusals = 0
        headers = httpx.Headers({"Content-Type": "application/json", "User-Agent": "plate-streamer"}, encoding="utf-8")
        for name, value in settings.headers.items():
            headers[name] = value.get_secret_value().strip()
        try:
            trust = ssl.create_default_context(cafile=settings.ca_file) if settings.ca_file else True
        except OSError as error:
            raise Unavailable(f"cannot use ca_file: {error}") from None
        self._client = httpx.Client(headers=headers, timeout=settings.timeout, verify=trust)

    def send(self, event: Event) -> None:
        body = self._body(event)
        headers = {}
        if secret := self._settings.secret:
            digest = hmac.digest(secret.get_secret_value().encode(), body, "sha256")
            headers[SIGNATURE_HEADER] = f"sha256={digest.hex()}"
        try:
            with self._client.stream(
                "POST", self._settings.url.reveal(self._refusals), content=body, headers=headers
            ) as answer:
                _discard_body(answer)
        except httpx.TimeoutException:
            raise Unavailable(f"no answer in {self._settings.timeout:g} s") from None
        except httpx.ConnectError as error:  # other errors may quote the request
            raise Unavailable(f"cannot connect: {error}") from None
        self._refusals += answer.status_code == httpx.codes.UNAUTHORIZED
        _judge(answer)

    def keep_up(self) -> None:
        pass

    def close(self) -> None:
        self._client.close()

    def _body(self, event: Event) -> bytes:
        body = event.to_json().encode()
        if self._settings.include_crop and (crop := self._queue.picture(event.crop)):
            return b'%s,"crop_jpeg":"%s"}' % (body.removesuffix(b"}"), b64encode(crop))
        return body


def _discard_body(answer: httpx.Response) -> None:
    """Reading it lets the connection be used again. The status is the verdict, whatever follows it."""
    with suppress(httpx.TransportError):
        for _ in answer.iter_raw():
            if answer.num_bytes_downloaded > LONGEST_ANSWER:
                break


def _judge(answer: httpx.Response) -> None:
    if answer.is_success:
        return
    verdict = f"it answered {answer.status_code} {httpx.codes.get_reason_phrase(answer.status_code)}".strip()
    if answer.is_redirect:
        raise Unavailable(f"{verdict}, and redirects are not followed: set `url` to the final address")
    if answer.is_client_error and answer.status_code not in _WORTH_RETRYING:
        raise Refused(verdict)
    asked = answer.headers.get("Retry-After", "")
    raise Unavailable(verdict, retry_after=min(float(asked), LONGEST_RETRY_AFTER) if asked.isdecimal() else 0.0)
