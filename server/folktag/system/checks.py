"""What `folktag doctor` looks at. A check says how things stand, or raises with the fix."""

import os
import shutil
import socket
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple
from urllib.request import ProxyHandler, build_opener

import msgspec

from folktag import __version__
from folktag.core.errors import FolktagError
from folktag.core.times import to_iso
from folktag.core.wording import megabytes
from folktag.engine import health
from folktag.lexicon import installed
from folktag.store import backups, bookmarks, tokens
from folktag.store.database import connect, path_in, require_intact
from folktag.store.failures import RESTORE_HINT, explain
from folktag.system.running import HOST, running_servers

_LEAST_FREE_BYTES = 50_000_000


class Finding(NamedTuple):
    check: str
    ok: bool
    detail: str


class _Health(msgspec.Struct):
    folktag: str
    ready: bool


def examine(home: Path, port: int) -> Iterator[Finding]:
    checks: dict[str, Callable[[], str]] = {
        "Data folder": lambda: _data_folder(home),
        "Database": lambda: _database(home),
        "Backups": lambda: _backups(home),
        "Lexicons": lambda: _none_of(installed.problems(home)),
        "Ranker": lambda: _none_of(health.problems(home)),
        "Server": lambda: _server(home, port),
        "Pairing": lambda: _pairing(home),
    }
    for name, check in checks.items():
        try:
            yield Finding(name, True, check())
        except sqlite3.Error as error:
            yield Finding(name, False, str(explain(error) or f"{error}. {RESTORE_HINT}"))
        except (FolktagError, OSError) as error:
            yield Finding(name, False, str(error))


def _none_of(problems: list[str]) -> str:
    if problems:
        raise FolktagError(" ".join(problems))
    return "Sound."


def _data_folder(home: Path) -> str:
    free = shutil.disk_usage(home).free
    if free < _LEAST_FREE_BYTES:
        raise FolktagError(f"The disk of {home} has only {megabytes(free)} left. Free some space.")
    try:
        tempfile.TemporaryFile(dir=home).close()
    except OSError as error:
        raise FolktagError(
            f"{home} can't be written to ({error.strerror}). Make it yours and writable."
        ) from error
    return str(home)


def _database(home: Path) -> str:
    with closing(connect(home)) as db:
        require_intact(db)
        if not os.access(path_in(home), os.W_OK):
            raise FolktagError(f"{path_in(home)} is read-only. Make it yours and writable.")
        count = bookmarks.total(db)
    return f"Intact. Bookmarks: {count:,}." + (
        "" if count else " `folktag import` brings yours in."
    )


def _backups(home: Path) -> str:
    if found := backups.listed(home):
        return f"{len(found)}, the latest from {to_iso(found[0].time)}."
    return "None yet. The server makes one each day, and `folktag backup` one now."


def _server(home: Path, port: int) -> str:
    servers = running_servers(home)
    if not servers:
        try:
            socket.create_server((HOST, port)).close()
        except OSError as error:
            raise FolktagError(
                f"Not running, and port {port} is taken by another program or data folder. "
                "Run `folktag serve --port N`, and set that port in the extension."
            ) from error
        raise FolktagError("Not running. Run `folktag serve`, or `folktag service install`.")
    url = servers[0].url
    try:
        with build_opener(ProxyHandler({})).open(f"{url}health", timeout=10) as response:
            state = msgspec.json.decode(response.read(), type=_Health)
    except (OSError, msgspec.DecodeError) as error:
        raise FolktagError(f"{url} gives no proper answer. Restart the server.") from error
    if state.folktag != __version__:
        raise FolktagError(f"It is version {state.folktag}, not {__version__}. Restart it.")
    return f"Running at {url}" + ("" if state.ready else " and still indexing.")


def _pairing(home: Path) -> str:
    with closing(connect(home)) as db:
        if names := [token.name for token in tokens.listing(db)]:
            return ", ".join(dict.fromkeys(names))
    raise FolktagError(
        "No browser is paired. Install the extension (`folktag extension`) and press its button, "
        "or run `folktag open`."
    )
