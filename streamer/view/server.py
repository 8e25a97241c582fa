"""The view's socket and thread. The web libraries are loaded when the first client connects, and not before."""

import errno
import ipaddress
import logging
import secrets
import selectors
import socket
import threading
from typing import TYPE_CHECKING

from engines.errors import InputError
from streamer.view.settings import DEFAULT_PORT, ViewSettings

if TYPE_CHECKING:
    from streamer.events.hub import EventHub
    from streamer.pipeline.monitor import Monitor

log = logging.getLogger(__name__)

PORTS_TO_TRY = 100
CLOSE_SECONDS = 0.9


class ViewServer:
    """Listens from the moment it is made, and answers once it is started."""

    def __init__(self, settings: ViewSettings) -> None:
        self._listener = _listen(settings.host, settings.port)
        host, self.port = self._listener.getsockname()[:2]
        address = ipaddress.ip_address(host)
        if address.is_unspecified:
            host = "::1" if address.version == 6 else "127.0.0.1"
        self.url = f"http://[{host}]:{self.port}/" if address.version == 6 else f"http://{host}:{self.port}/"
        self._token = settings.token.get_secret_value() if settings.token else None
        if self._token is None and not address.is_loopback:
            self._token = secrets.token_urlsafe(18)
            self.url += f"?token={self._token}"
        self._stop, self._stopped = socket.socketpair()  # closing one end makes the other readable
        self._thread: threading.Thread | None = None

    def start(self, monitor: Monitor, hub: EventHub) -> None:
        self._thread = threading.Thread(target=self._serve, args=(monitor, hub), name="view", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._stop.close()
        if self._thread:
            self._thread.join(CLOSE_SECONDS)
        else:
            self._listener.close()
            self._stopped.close()

    def _serve(self, monitor: Monitor, hub: EventHub) -> None:
        with self._listener, self._stopped:
            with selectors.DefaultSelector() as selector:
                selector.register(self._listener, selectors.EVENT_READ)
                selector.register(self._stopped, selectors.EVENT_READ)
                if any(key.fileobj is self._stopped for key, _ in selector.select()):
                    return
            try:
                from streamer.view.app import serve

                serve(self._listener, self._stopped, self._token, monitor, hub)
            except Exception:
                if self._stop.fileno() >= 0:  # an import that the program's exit cut short is no news
                    log.exception("The live view has stopped")


def _listen(host: str, port: int | None) -> socket.socket:
    try:
        found = socket.getaddrinfo(host.strip("[]"), None, type=socket.SOCK_STREAM)
    except OSError, UnicodeError:
        raise InputError(f"the view's host {host!r} is not an address or a known name") from None
    family, *_, address = min(found, key=lambda entry: entry[0])  # IPv4 first: more clients reach it
    for candidate in range(DEFAULT_PORT, DEFAULT_PORT + PORTS_TO_TRY) if port is None else [port]:
        try:
            listener = socket.create_server((address[0], candidate, *address[2:]), family=family)
            # asyncio sets this only on its own sockets. Without it, a reply's body waits 40 ms behind its headers.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                cause = (error.strerror or "").partition(" (")[0]
                raise InputError(f"the view cannot listen on {host} port {candidate}: {cause}") from None
    raise InputError(f"port {candidate} is in use: choose another with --port, or run with --no-view")
