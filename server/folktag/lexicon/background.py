"""A sync on behalf of the server, in a process of its own.

A build takes a gigabyte and holds the interpreter for minutes, which suggestions must not feel.
"""

import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path

import msgspec

from folktag.core.errors import FolktagError
from folktag.lexicon.steps import Steps


class State(msgspec.Struct):
    running: bool = False
    message: str = ""
    error: str | None = None


class BackgroundSync:
    def __init__(self) -> None:
        self.state = State()
        self._lock = threading.Lock()

    def start(self, home: Path, sources: list[str], when_done: Callable[[], None]) -> bool:
        """Returns False if a sync is running already."""
        with self._lock:
            if self.state.running:
                return False
            self.state = State(running=True, message="Starting")
        threading.Thread(target=self._follow, args=(home, sources, when_done), daemon=True).start()
        return True

    def _follow(self, home: Path, sources: list[str], when_done: Callable[[], None]) -> None:
        last = State(error="The sync stopped unexpectedly. `folktag lexicon sync` will say why.")
        try:
            with subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            ) as worker:
                assert worker.stdin and worker.stdout
                # Not as arguments, which other users can read: a URL may hold a secret.
                with worker.stdin:
                    worker.stdin.write(msgspec.json.encode([str(home), *sources]))
                for line in worker.stdout:
                    state = msgspec.json.decode(line, type=State)
                    if state.running:
                        self.state = state
                    else:
                        last = state
        finally:
            self.state = last
            when_done()


class _Reported(Steps):
    def __init__(self) -> None:
        self.told: list[str] = []
        self._step = self._sent = ""

    def start(self, step: str) -> None:
        self._step = step
        self.advance(0, None)

    def advance(self, done: int, total: int | None) -> None:
        share = f": {100 * done // total}%" if total else ""
        message = " ".join([*self.told, f"{self._step}{share}"])
        if message != self._sent:
            self._sent = message
            _send(State(running=True, message=message))

    def tell(self, text: str) -> None:
        self.told.append(text)


def _send(state: State) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(state) + b"\n")
    sys.stdout.buffer.flush()


def _work() -> None:
    from folktag.lexicon.sync import sync

    home, *sources = msgspec.json.decode(sys.stdin.buffer.read(), type=list[str])
    steps, errors = _Reported(), []
    for source in sources:
        try:
            steps.tell(str(sync(Path(home), source, steps=steps)))
        except FolktagError as error:
            errors.append(str(error))
    if not sources:
        steps.tell("There is nothing to refresh.")
    _send(State(message=" ".join(steps.told), error=" ".join(errors) or None))


if __name__ == "__main__":
    _work()
