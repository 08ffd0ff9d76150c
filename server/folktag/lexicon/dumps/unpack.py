"""Streams the files of a dump out of whatever packs them. Dumps are too large to hold whole."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Any

from folktag.core.errors import FolktagError
from folktag.lexicon.dumps.reading import HEAD, Member, Reading

_COMPRESSIONS: dict[bytes | tuple[bytes, ...], Callable[[Any], Any]] = {
    b"\x1f\x8b": gzip.open,
    tuple(b"BZh%d" % level for level in range(1, 10)): bz2.open,
    b"\xfd7zXZ\0": lzma.open,
}
_ZIP = (b"PK\3\4", b"PK\5\6")
_SEVEN_ZIP = b"7z\xbc\xaf\x27\x1c"
_ZSTANDARD = b"\x28\xb5\x2f\xfd"
_MAX_LAYERS = 3
_DAMAGE = (
    OSError,
    EOFError,
    ValueError,
    RuntimeError,
    zlib.error,
    lzma.LZMAError,
    tarfile.TarError,
    zipfile.BadZipFile,
)


def members(path: Path, reading: Reading, name: str = "") -> Iterator[Member]:
    """The files in a folder, zip, 7z or tar, or the file itself; each decompressed."""
    unpacked = 0

    def count(size: int) -> None:
        nonlocal unpacked
        unpacked += size
        reading.check_unpacked(unpacked)

    for inner_name, stream in _stored_files(path, name or path.name, reading):
        for member in _unwrapped(_member(inner_name, stream), count):
            if member.head and not member.name.startswith("."):
                yield member


def _stored_files(path: Path, name: str, reading: Reading) -> Iterator[tuple[str, Any]]:
    if path.is_dir():
        for child in sorted(filter(Path.is_file, path.iterdir())):
            yield from _stored_files(child, child.name, reading)
        return
    if not path.is_file():
        path.stat()
        raise FolktagError("It is not a regular file. Save it to one first.")
    size = path.stat().st_size
    with path.open("rb") as file:
        if file.peek().startswith(_ZIP):
            with _naming_damage(), zipfile.ZipFile(file) as archive:
                total = sum(info.file_size for info in archive.infolist())
                reading.check_unpacked(total)
                report = _reporter(reading, total)
                for info in archive.infolist():
                    with archive.open(info) as stream:
                        yield info.filename, _Source(stream, report)
        elif file.peek().startswith(_SEVEN_ZIP):
            from folktag.lexicon.dumps.seven_zip import extracted

            for inner_name, inner in extracted(file, reading):
                with inner.open("rb") as stream:
                    yield inner_name, _Source(stream, _reporter(reading, inner.stat().st_size))
        else:
            yield name, _Source(file, _reporter(reading, size))


def _unwrapped(member: Member, count: Callable[[int], None], layers: int = 0) -> Iterator[Member]:
    if layers > _MAX_LAYERS:
        raise FolktagError("It is an archive inside archives. Unpack it first.")
    if member.head.startswith(_ZSTANDARD):
        raise FolktagError("Zstandard is not supported. Unpack it with `zstd -d` first.")
    for magic, decompress in _COMPRESSIONS.items():
        if member.head.startswith(magic):
            inner = _member(PurePosixPath(member.name).stem, decompress(member.stream), count)
            yield from _unwrapped(inner, count, layers + 1)
            return
    if member.head[257:262] != b"ustar":
        yield member
        return
    with _naming_damage(), tarfile.open(fileobj=member.stream, mode="r|") as archive:
        for info in archive:
            if info.isreg() and not info.issparse():
                inner = _member(info.name, archive.extractfile(info))
                yield from _unwrapped(inner, count, layers + 1)
    # The compression's checksum comes after the last file.
    while member.stream.read(1 << 20):
        pass


def _member(name: str, stream: Any, count: Callable[[int], None] = lambda size: None) -> Member:
    buffered = io.BufferedReader(_Source(stream, count), HEAD)
    base = name.replace("\\", "/").rpartition("/")[2]
    return Member(base.encode(errors="replace").decode(), buffered.peek(HEAD), buffered)


def _reporter(reading: Reading, total: int) -> Callable[[int], None]:
    done = 0

    def report(size: int) -> None:
        nonlocal done
        done += size
        reading.progress(done, total)

    return report


class _Source(io.RawIOBase):
    """Counts the bytes that are read, and names damage where it happens."""

    def __init__(self, stream: Any, count: Callable[[int], None]) -> None:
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
    except _DAMAGE as error:
        raise FolktagError(f"It is damaged, cut short or encrypted: {error}.") from error
