"""Files that take another's place whole or not at all."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_DAY = 86_400


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A file, closed to other users, that takes the target's place only once it is complete."""
    for partial in abandoned(target.parent, ".folktag-*.partial"):
        with suppress(OSError):
            partial.unlink()
    # Not `tempfile`, whose imports would add a tenth to `folktag export`.
    partial = target.parent / f".folktag-{os.urandom(8).hex()}.partial"
    partial.touch(0o600, exist_ok=False)
    try:
        yield partial
        move_into_place(partial, target)
    finally:
        partial.unlink(missing_ok=True)


def move_into_place(draft: Path, target: Path) -> None:
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    draft.replace(target)


def abandoned(folder: Path, pattern: str) -> list[Path]:
    """The matching scratch files that are so old that only a kill can have left them."""
    found = []
    for path in folder.glob(pattern):
        # Its owner may finish with it at any moment.
        with suppress(OSError):
            if path.stat().st_mtime < time.time() - _DAY:
                found.append(path)
    return found
