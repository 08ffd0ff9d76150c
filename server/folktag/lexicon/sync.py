"""Adds or refreshes a lexicon. Until the new one is whole and verified, the old one stays."""

import hashlib
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout
from msgspec.structs import replace

from folktag.core.errors import FolktagError
from folktag.core.files import move_into_place
from folktag.core.urls import is_web
from folktag.core.wording import counted
from folktag.lexicon import installed
from folktag.lexicon.download import Version, check_size, download
from folktag.lexicon.file import SUFFIX, About, verify
from folktag.lexicon.installed import Installed
from folktag.lexicon.preparing import prepare
from folktag.lexicon.sources import MAX_BYTES, Source, name_from, resolve, without_secrets
from folktag.lexicon.steps import SILENT, Steps


class Synced(NamedTuple):
    entry: Installed
    about: About
    changed: bool

    def __str__(self) -> str:
        state = "Synced {}" if self.changed else "{} is up to date"
        use = "" if self.entry.enabled else " It is disabled."
        size = f"{counted(self.about.posts, 'post')}, {counted(self.about.tags, 'tag')}"
        return f"{state.format(self.entry.name)}: {size}.{use}"


def sync(
    home: Path,
    text: str,
    *,
    name: str = "",
    sha256: str = "",
    max_bytes: int = MAX_BYTES,
    steps: Steps = SILENT,
) -> Synced:
    """`text` is a source, or the name of a lexicon that has one."""
    with _scratch(home, steps) as scratch:
        source, old = _find(installed.entries(home), text, name, sha256)
        if source.licence:
            steps.tell(f"Licence of {source.text}: {source.licence}.")
        try:
            return _sync(home, source, old, scratch, max_bytes, steps)
        except (FolktagError, OSError) as error:
            cause = f"{error.strerror}." if isinstance(error, OSError) else error
            kept = f" The previous {old.name} is kept." if old.file else ""
            shown = without_secrets(source.text)
            raise FolktagError(f"Can't sync {shown}. {cause}{kept}") from error


def _find(known: list[Installed], text: str, name: str, sha256: str) -> tuple[Source, Installed]:
    """The source, and the entry that it refreshes. A new entry has no file yet."""
    by_name = {entry.name: entry for entry in known}
    if installed.STARTER_NAME in (text, name):
        raise FolktagError("The starter lexicon is part of Folktag, and is updated with it.")
    if name and name != name_from(name):
        raise FolktagError("A lexicon's name has up to 50 letters, digits and single hyphens.")
    if text in by_name:
        name, text = name or text, by_name[text].source
    source = resolve(text, sha256)
    name = name or next((entry.name for entry in known if entry.source == source.text), "")
    if not name:
        stem = name_from(source.text if source.licence else source.file_name)
        names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        name = next(name for name in names if name not in by_name)
    old = by_name.get(name, Installed(name))
    if old.pinned and old.source == source.text and not source.sha256:
        source = source._replace(sha256=old.sha256)
    return source, old


def _sync(
    home: Path, source: Source, old: Installed, scratch: Path, max_bytes: int, steps: Steps
) -> Synced:
    current = _whole(home, old) if old.source == source.text else None
    if source.sha256 not in ("", old.sha256):
        current = None
    new = replace(old, source=source.text, synced=int(time.time()), pinned=bool(source.sha256))
    if is_web(source.location):
        steps.start(f"Downloading {source.file_name}")
        path = scratch / "download"
        known = Version(old.etag, old.last_modified) if current else Version()
        version = download(source.location, path, known, max_bytes, steps.advance)
        if current and not version:
            return Synced(_record(home, new), current, changed=False)
        new.etag, new.last_modified = version or known
    else:
        path = Path(source.location)
        if not path.exists():
            raise FolktagError(
                "There is no such file, lexicon or known source."
                " `folktag lexicon list --known` names the known ones."
            )
    new.sha256 = _digest(path, max_bytes)
    if source.sha256 not in ("", new.sha256):
        raise FolktagError(
            f"Its SHA-256 digest is {new.sha256}, not the {source.sha256} that was given."
            " If it was meant to change, give the new digest."
        )
    if current and new.sha256 == old.sha256:
        return Synced(_record(home, new), current, changed=False)
    draft = scratch / "draft"
    about = prepare(source, path, draft, max_bytes, steps)
    new.file = f"{new.name}-{secrets.token_hex(4)}{SUFFIX}"
    return Synced(_record(home, new, draft), about, changed=True)


def _whole(home: Path, entry: Installed) -> About | None:
    """None if the installed file is missing or damaged, so that a sync repairs it."""
    try:
        return verify(installed.path_of(home, entry))
    except FolktagError:
        return None


def _digest(path: Path, max_bytes: int) -> str:
    """A folder's digest is that of its files' bytes, in the order of their names."""
    files = [path] if path.is_file() else sorted(filter(Path.is_file, path.iterdir()))
    check_size(sum(file.stat().st_size for file in files), max_bytes)
    digest = hashlib.sha256()
    for file in files:
        with file.open("rb") as stream:
            hashlib.file_digest(stream, lambda: digest)
    return digest.hexdigest()


def _record(home: Path, new: Installed, draft: Path | None = None) -> Installed:
    with installed.editing(home) as known:
        if draft:
            move_into_place(draft, installed.path_of(home, new))
        # The person may have disabled or removed it while this was running.
        place = next((i for i, entry in enumerate(known) if entry.name == new.name), None)
        if place is not None:
            new.enabled = known[place].enabled
            known[place] = new
        elif draft:
            known.append(new)
    return new


@contextmanager
def _scratch(home: Path, steps: Steps) -> Iterator[Path]:
    """One sync runs at a time, so whatever is found in the folder was left by a kill."""
    scratch = installed.folder(home) / "scratch"
    lock = FileLock(installed.folder(home) / "sync.lock")
    try:
        installed.folder(home).mkdir(exist_ok=True)
        try:
            lock.acquire(timeout=0)
        except Timeout:
            steps.start("Waiting for another sync to end")
            lock.acquire()
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.mkdir(exist_ok=True)
        yield scratch
    except OSError as error:
        raise FolktagError(f"Can't write to {scratch.parent}: {error.strerror}.") from error
    finally:
        if lock.is_locked:
            shutil.rmtree(scratch, ignore_errors=True)
            lock.release()
