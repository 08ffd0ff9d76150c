"""Which servers run on a data folder.

Each holds a lock there for as long as it holds its port. So a crash leaves no false trace, and
another program that has taken the port is never mistaken for Folktag.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

HOST = "127.0.0.1"
DEFAULT_PORT = 7380


class Running(NamedTuple):
    port: int
    pid: int

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}/"


@contextmanager
def registered(home: Path, port: int) -> Iterator[Running]:
    from filelock import FileLock

    server = Running(port, os.getpid())
    path = home / f"server-{server.port}-{server.pid}.lock"
    with FileLock(path):
        yield server
    path.unlink(missing_ok=True)


def running_servers(home: Path) -> list[Running]:
    """Also clears away the locks of servers that have died."""
    from filelock import FileLock, Timeout

    servers = []
    for path in home.glob("server-[0-9]*-[0-9]*.lock"):
        try:
            with FileLock(path, blocking=False):
                pass
            path.unlink(missing_ok=True)
        except Timeout:
            _, port, pid = path.stem.split("-")
            servers.append(Running(int(port), int(pid)))
    return sorted(servers)
