"""Files inside zip and tar archives, and under gzip, bzip2, xz or Firefox's LZ4."""

import bz2
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from typing import IO, cast

from folktag.core.errors import FolktagError
from folktag.formats.entries import check_size

DAMAGE = (EOFError, OSError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError)
"""What `members`, and reading from its streams, can raise."""

MOZLZ4 = b"mozLz40\0"
_ZIP = (b"PK\3\4", b"PK\5\6")
_COMPRESSED = re.compile(rb"(\x1f\x8b)|(BZh\d1AY&SY)|(\xfd7zXZ\0)")
_MAX_LAYERS = 3
_MAX_FILES = 100_000


def is_packed(head: bytes) -> bool:
    return head.startswith(_ZIP) or bool(_COMPRESSED.match(head)) or _is_tar(head)


def _is_tar(head: bytes) -> bool:
    return head[257:263] in (b"ustar\0", b"ustar ") and b"\0" in head[:257]


def members(stream: IO[bytes], name: str = "", layers: int = 0) -> Iterator[tuple[str, IO[bytes]]]:
    """Each file inside a seekable stream, or the stream itself if it is not packed.

    Nothing is held in memory, and a stream can be read only until the next is asked for. Hidden
    files, such as those that macOS adds, are left out.
    """
    head = stream.read(512)
    stream.seek(0)
    if not is_packed(head):
        yield name, stream
    elif layers >= _MAX_LAYERS:
        raise FolktagError("It is an archive inside archives. Unpack it first.")
    elif kind := _COMPRESSED.match(head):
        opener = gzip.open if kind[1] else bz2.open if kind[2] else lzma.open
        with opener(stream) as inner:
            yield from members(cast(IO[bytes], inner), name, layers + 1)
    else:
        for member, content in _tar_files(stream) if _is_tar(head) else _zip_files(stream):
            if not member.rpartition("/")[2].startswith("."):
                yield from members(content, member, layers + 1)


def _zip_files(stream: IO[bytes]) -> Iterator[tuple[str, IO[bytes]]]:
    try:
        with zipfile.ZipFile(stream) as archive:
            for member in archive.infolist():
                if member.file_size:
                    with archive.open(member) as content:
                        yield member.filename, content
    except (RuntimeError, ValueError) as error:  # A password, an unknown method or a bad offset.
        raise zipfile.BadZipFile(error) from error


def _tar_files(stream: IO[bytes]) -> Iterator[tuple[str, IO[bytes]]]:
    with tarfile.open(fileobj=stream, mode="r:") as archive:
        for member in archive:
            if member.isfile() and (content := archive.extractfile(member)):
                yield member.name, content
    # A checksum around the archive is only verified at its end, after the usual padding.
    stream.read(1 << 20)


def unpack(data: bytes) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content. They are measured first, so that a bomb takes no memory."""
    try:
        if data.startswith(_ZIP):
            check_size(_stated_size(data))
        total = 0
        for count, (_, stream) in enumerate(members(io.BytesIO(data))):
            if count == _MAX_FILES:
                raise FolktagError(f"It holds more files than the limit of {_MAX_FILES:,}.")
            while chunk := stream.read(1 << 20):
                check_size(total := total + len(chunk))
        for name, stream in members(io.BytesIO(data)):
            yield name, stream.read()
    except (*DAMAGE, RuntimeError, ValueError) as error:
        raise FolktagError(f"The archive is damaged, cut short or encrypted: {error}.") from error


def _stated_size(data: bytes) -> int:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return sum(member.file_size for member in archive.infolist())


def unpack_mozlz4(data: bytes) -> bytes:
    import lz4.block

    check_size(int.from_bytes(data[8:12], "little"))
    try:
        return bytes(lz4.block.decompress(data[8:]))
    except (lz4.block.LZ4BlockError, ValueError) as error:
        raise FolktagError("The Firefox backup is damaged or cut short.") from error
