"""Runs the web application behind waitress, until it is told to stop."""

import ctypes
import errno
import logging
import platform
import signal
import socket
import sqlite3
import sys
import threading
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import flask
from waitress.server import BaseWSGIServer, create_server

from folktag.core.errors import FolktagError
from folktag.engine.suggester import Suggester
from folktag.store import backups
from folktag.store.database import connect, require_intact
from folktag.system.intake import BoundedChannel
from folktag.system.running import HOST, Running, registered, running_servers
from folktag.web.app import create_app

log = logging.getLogger(__name__)

# Saves wait for an import to finish, and must leave threads free for reading meanwhile.
_THREADS = 16
_SNAPSHOT_CHECK_SECONDS = 3600
_M_ARENA_MAX = -8


def serve(
    home: Path,
    port: int,
    on_listening: Callable[[Running], None],
    on_pairing_request: Callable[[], None],
) -> None:
    """Returns after Ctrl-C or SIGTERM, once the requests under way have been answered."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    _tune_for_threads()
    with (
        _listen(home, port) as listener,
        closing(connect(home)) as db,
        registered(home, listener.getsockname()[1]) as running,
        closing(Suggester(home)) as suggester,
    ):
        require_intact(db)
        app = create_app(home, suggester, running.port)

        @app.after_request
        def notice_pairing(response: flask.Response) -> flask.Response:
            if response.status_code == 202 and flask.request.path.rstrip("/") == "/api/pair":
                on_pairing_request()
            return response

        server = create_server(
            app, sockets=[listener], threads=_THREADS, ident="Folktag", recv_bytes=1 << 16
        )
        assert isinstance(server, BaseWSGIServer)
        server.channel_class = BoundedChannel
        on_listening(running)
        suggester.start()
        threading.Thread(target=_take_daily_snapshots, args=[home], daemon=True).start()
        server.run()


def _tune_for_threads() -> None:
    # A request gives up the interpreter at every query. While another thread is busy indexing,
    # it would wait the default 5 ms each time to get it back.
    sys.setswitchinterval(0.0005)
    if platform.libc_ver()[0] == "glibc":
        # Otherwise each thread keeps a heap of its own, as large as its largest request.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _listen(home: Path, port: int) -> socket.socket:
    # Waitress would bind with SO_REUSEADDR, which on Windows takes a port that is in use.
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        if any(server.port == port for server in running_servers(home)):
            raise FolktagError(f"Folktag is already running on port {port}.") from error
        cause = "is in use by another program"
        if error.errno != errno.EADDRINUSE:
            cause = f"can't be used ({errno.errorcode.get(error.errno or 0, 'refused')})"
        raise FolktagError(
            f"Port {port} {cause}. Choose another with `folktag serve --port N`, "
            "and set the same port in the extension's settings."
        ) from error


def _take_daily_snapshots(home: Path) -> None:
    # Looks every hour, because a day's wait would not count the time a laptop is asleep.
    while True:
        try:
            backups.daily(home)
        except (FolktagError, OSError, sqlite3.Error) as error:
            log.warning("The daily backup failed: %s", error)
        time.sleep(_SNAPSHOT_CHECK_SECONDS)
