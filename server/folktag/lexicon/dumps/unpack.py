"""Streams the files of a dump out of whatever packs them. Dumps are too large to hold whole."""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from folktag.core.errors import FolktagError
from folktag.formats import packed
from folktag.lexicon.dumps.reading import HEAD, Member, Reading

_SEVEN_ZIP = b"7z\xbc\xaf\x27\x1c"
_ZSTANDARD = b"\x28\xb5\x2f\xfd"
_FOLDERS_AND_COMPRESSION = re.compile(r"^.*[/\\]|\.(?:gz|bz2|xz)$")


def stored_files(path: Path, name: str, reading: Reading) -> Iterator[tuple[str, Path]]:
    """The files in a folder or a 7z archive, or else the file itself."""
    if path.is_dir():
        for child in sorted(filter(Path.is_file, path.iterdir())):
            if not child.name.startswith("."):
                yield from stored_files(child, child.name, reading)
        return
    if path.exists() and not path.is_file():
        raise FolktagError("It is not a regular file. Save it to one first.")
    if is_seven_zip(path):
        from folktag.lexicon.dumps.seven_zip import extracted

        with path.open("rb") as file:
            yield from extracted(file, reading)
    elif _starts_with(path, _ZSTANDARD):
        raise FolktagError("Zstandard is not supported. Unpack it with `zstd -d` first.")
    else:
        yield name, path


def is_seven_zip(path: Path) -> bool:
    return path.is_file() and _starts_with(path, _SEVEN_ZIP)


def _starts_with(path: Path, magic: bytes) -> bool:
    with path.open("rb") as file:
        return file.read(len(magic)) == magic


def members(path: Path, name: str, reading: Reading) -> Iterator[Member]:
    """Every file of a dump, unpacked."""
    unpacked = 0

    def count(size: int) -> None:
        nonlocal unpacked
        unpacked += size
        reading.check_unpacked(unpacked)
        reading.progress(file.tell(), total)

    for stored_name, stored in stored_files(path, name, reading):
        total = stored.stat().st_size
        with stored.open("rb") as file, _naming_damage():
            for inner_name, stream in packed.members(file, stored_name):
                counted = io.BufferedReader(_Counted(stream, count), HEAD)
                base = _FOLDERS_AND_COMPRESSION.sub("", inner_name)
                yield Member(base.encode(errors="replace").decode(), counted.peek(HEAD), counted)


class _Counted(io.RawIOBase):
    """Reports the bytes that are read, and names damage where it happens."""

    def __init__(self, stream: IO[bytes], count: Callable[[int], None]) -> None:
        self._stream, self._count = stream, count

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with _naming_damage():
            data = self._stream.read(len(buffer))
        buffer[: len(data)] = data
        self._count(len(data))
        return len(data)


@contextmanager
def _naming_damage() -> Iterator[None]:
    try:
        yield
    except packed.DAMAGE as error:
        raise FolktagError(f"It is damaged, cut short or encrypted: {error}.") from error
