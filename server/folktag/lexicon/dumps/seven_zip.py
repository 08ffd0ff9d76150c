"""7z archives, which py7zr can only push to a writer, by way of scratch files."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

import py7zr
from py7zr.io import NullIO, Py7zIO, WriterFactory

from folktag.core.errors import FolktagError
from folktag.lexicon.dumps.reading import Reading


def extracted(file: BinaryIO, reading: Reading) -> Iterator[tuple[str, Path]]:
    """Each member's name and a file that holds it. Of a Stack Exchange site, only the posts."""
    with TemporaryDirectory(prefix=".folktag-unpack-", dir=reading.scratch) as scratch:
        try:
            with py7zr.SevenZipFile(file) as archive:
                sizes = {info.filename: info.uncompressed for info in archive.list()}
                wanted = [name for name in sizes if name.endswith("Posts.xml")] or list(sizes)
                total = sum(sizes[name] for name in wanted)
                reading.check_unpacked(total)
                files = _ScratchFiles(Path(scratch), reading, total)
                archive.extract(targets=wanted, factory=files)
        except FolktagError:
            raise
        # py7zr has no error of its own for most kinds of damage.
        except Exception as error:
            raise FolktagError(
                f"It can't be unpacked, so may be damaged, cut short or encrypted: {error!r:.200}."
            ) from error
        yield from files.paths.items()


class _ScratchFiles(WriterFactory):
    """Numbers the files, so that no name in an archive ever becomes a path."""

    def __init__(self, folder: Path, reading: Reading, total: int) -> None:
        self.paths: dict[str, Path] = {}
        self._folder, self._reading, self._total, self._done = folder, reading, total, 0

    def create(self, filename: str) -> Py7zIO:
        path = self.paths.setdefault(filename, self._folder / str(len(self.paths)))
        path.touch()
        return _Appender(path, self)

    def count(self, size: int) -> None:
        self._done += size
        self._reading.check_unpacked(self._done)
        self._reading.progress(self._done, self._total)


class _Appender(NullIO):
    def __init__(self, path: Path, files: _ScratchFiles) -> None:
        self._path, self._files = path, files

    def write(self, data: bytes | bytearray) -> int:
        self._files.count(len(data))
        with self._path.open("ab") as file:
            return file.write(data)
