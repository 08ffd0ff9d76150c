"""Confirms pairing requests in the server's terminal."""

import os
import signal
import sqlite3
import sys
import threading
from contextlib import closing, suppress
from pathlib import Path

from folktag.cli.output import note
from folktag.cli.pair import approve_code
from folktag.core.errors import FolktagError
from folktag.store import pairing
from folktag.store.database import connect


class PairingPrompt:
    """Reads the terminal all the time, so that an Enter pressed earlier approves nothing later."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._shown: list[pairing.Request] = []
        self._lock = threading.Lock()
        self._reader: threading.Thread | None = None
        if sys.platform != "win32":
            # A background job that reads its terminal would be stopped. Now the read only fails.
            signal.signal(signal.SIGTTIN, signal.SIG_IGN)
        self._listen()

    def offer(self) -> None:
        with self._lock, closing(connect(self._home)) as db:
            waiting = pairing.pending(db)
            fresh = [request for request in waiting if request not in self._shown]
            if not fresh:
                return
            for request in fresh:
                note(f"\nCode {request.code}: “{request.name}” asks to pair.")
            self._shown = waiting
            if not self._listen():
                note("To confirm, run `folktag pair`.")
            elif len(waiting) == 1:
                note("If your browser shows the same code, press Enter. To refuse, type n first.")
            else:
                note("More than one is waiting. Type the code that your browser shows.")

    def _listen(self) -> bool:
        if not _has_terminal():
            return False
        if not (self._reader and self._reader.is_alive()):
            self._reader = threading.Thread(target=self._read_lines, daemon=True)
            self._reader.start()
        return True

    def _read_lines(self) -> None:
        # Not `input()`: a thread left inside sys.stdin makes Python abort as it exits.
        with suppress(OSError):
            while line := os.read(sys.stdin.fileno(), 256):
                try:
                    self._answer(line.decode(errors="replace").strip().lower())
                except (FolktagError, sqlite3.Error) as error:
                    note(str(error))

    def _answer(self, answer: str) -> None:
        with self._lock, closing(connect(self._home)) as db:
            if not self._shown:
                return
            if answer in ("n", "no"):
                for request in self._shown:
                    pairing.decline(db, request.id)
                note("Refused.")
            elif answer in ("", "y", "yes") and len(self._shown) == 1:
                note(approve_code(db, self._shown.pop().code))
            else:
                note(approve_code(db, answer))
            self._shown = []


def _has_terminal() -> bool:
    if not (sys.stdin and sys.stderr and sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    if sys.platform != "win32":
        with suppress(OSError):
            return os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
    return True
