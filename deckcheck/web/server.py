"""Listens, and runs the app."""

import ctypes
import os
import platform
import socket
from contextlib import suppress
from typing import cast

import uvicorn
from fastapi import FastAPI

from deckcheck.support.errors import InputError, os_cause
from deckcheck.web.addresses import event_link
from deckcheck.web.app import create_app
from deckcheck.web.settings import DEFAULT_PORT, Settings, ip_address

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


class _Uvicorn(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Stops costly work first, since Uvicorn waits for the requests under way before it tells the app."""
        cast(FastAPI, self.config.app).state.lanes.stop_costly_work()
        await super().shutdown(sockets)


class Server:
    """The app on a socket. It takes connections from the moment that it is made, and answers them once it runs."""

    def __init__(self, settings: Settings, port: int | None = None) -> None:
        self._settings = settings
        self._app = create_app(settings)
        config = uvicorn.Config(
            self._app,
            log_level="warning",
            access_log=False,
            server_header=False,
            http="h11",  # The other parser keeps a request's headers however long they grow.
            ws="none",
            timeout_graceful_shutdown=3,
        )
        self._uvicorn = _Uvicorn(config)
        self._socket = _listen(settings.host, port)

    @property
    def port(self) -> int:
        return int(self._socket.getsockname()[1])

    @property
    def local_address(self) -> str:
        """Where a browser on this machine finds it."""
        host = self._settings.host
        if (address := ip_address(host)) and address.is_unspecified:
            host = "127.0.0.1" if address.version == 4 else "::1"
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}/"

    @property
    def address(self) -> str:
        """The address to open. The key is in the fragment, which a browser sends to no server."""
        root = f"{self._settings.url.rstrip('/')}/" if self._settings.url else self.local_address
        return f"{root}decks#key={self._settings.key}" if self._settings.decks else root

    @property
    def event_addresses(self) -> list[str]:
        """The players' page of each event."""
        return [event_link(self._settings.url or self.local_address, slug) for slug in self._app.state.desks.by_slug]

    def run(self) -> None:
        # A helper process must not import from the working folder, which may hold anybody's files.
        os.environ["PYTHONSAFEPATH"] = "1"
        if not self._settings.events:  # A desk's rush was slower with it in each trial.
            _keep_buffers_off_the_heap()
        self._uvicorn.run([self._socket])

    def stop(self) -> None:
        self._uvicorn.should_exit = True


def _keep_buffers_off_the_heap() -> None:
    """Fixes the size above which glibc maps memory, which it would otherwise raise.

    asyncio reads each request into 256 KiB and then shrinks that. On the heap this leaves holes, and the process grows.
    """
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, 256 * 1024)
        mallopt(_M_TRIM_THRESHOLD, 8 * 1024 * 1024)  # This no longer adapts either, and its default is slow.


def _listen(host: str, port: int | None) -> socket.socket:
    """A listening socket. Without a port it tries the usual one first, since a browser keeps its decks by port."""
    if port is None:
        with suppress(InputError):
            return _listen(host, DEFAULT_PORT)
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port or 0, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family, backlog=2048)
    except (OSError, ValueError) as error:
        cause = os_cause(error).partition(" (while")[0]
        raise InputError(f"Cannot listen on {host}{f' at port {port}' if port else ''}: {cause}.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
