"""Which lexicons this person has: `lexicons/index.json` and the files that it names.

Replacing the index is the one step that changes anything, so a kill leaves the old set or the
new one. A refreshed lexicon gets a new file name, since Windows can't replace an open file.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from folktag.core.errors import FolktagError
from folktag.core.files import replacing
from folktag.core.times import to_iso
from folktag.lexicon.file import SUFFIX, open_lexicon, verify
from folktag.lexicon.sources import without_secrets

STARTER = Path(__file__).with_name(f"starter{SUFFIX}")
STARTER_NAME = "starter"


class Installed(msgspec.Struct):
    name: str
    source: str = ""
    file: str = ""
    """Its name in the lexicons folder. Empty for the starter."""
    enabled: bool = True
    synced: int | None = None
    sha256: str = ""
    """Of the source as it was last read."""
    pinned: bool = False
    """Whether the person gave that digest, so that other content is refused."""
    etag: str = ""
    last_modified: str = ""


class Summary(msgspec.Struct):
    name: str
    source: str
    enabled: bool
    synced: str | None
    builtin: bool
    licence: str = ""
    posts: int = 0
    tags: int = 0
    problem: str | None = None


def folder(home: Path) -> Path:
    return home / "lexicons"


def path_of(home: Path, entry: Installed) -> Path:
    return folder(home) / entry.file if entry.file else STARTER


def entries(home: Path) -> list[Installed]:
    index = folder(home) / "index.json"
    try:
        return msgspec.json.decode(index.read_bytes(), type=list[Installed])
    except FileNotFoundError:
        return [Installed(STARTER_NAME)]
    except (OSError, msgspec.DecodeError, UnicodeError) as error:
        raise FolktagError(
            f"Can't read the list of lexicons ({error}). Delete {index} and sync them again."
        ) from error


def active_paths(home: Path) -> list[Path]:
    """With a damaged index this is the starter alone, and `problems` says so."""
    try:
        return [path_of(home, entry) for entry in entries(home) if entry.enabled]
    except FolktagError:
        return [STARTER]


def refreshable(home: Path) -> list[str]:
    return [entry.name for entry in entries(home) if entry.file]


def stamp(home: Path) -> bytes:
    """Changes whenever `active_paths` does."""
    try:
        return (folder(home) / "index.json").read_bytes()
    except OSError:
        return b""


def summaries(home: Path) -> list[Summary]:
    found = []
    for entry in entries(home):
        source, synced = without_secrets(entry.source), to_iso(entry.synced)
        summary = Summary(entry.name, source, entry.enabled, synced, builtin=not entry.file)
        try:
            db, about = open_lexicon(path_of(home, entry), entry.name)
            db.close()
            summary.licence, summary.posts, summary.tags = about.licence, about.posts, about.tags
        except FolktagError as error:
            summary.problem = str(error)
        found.append(summary)
    return found


def problems(home: Path) -> list[str]:
    """What is wrong with the lexicons in use, each with its fix. Reads every file in full."""
    try:
        enabled = [entry for entry in entries(home) if entry.enabled]
    except FolktagError as error:
        return [str(error)]
    found = []
    for entry in enabled:
        try:
            verify(path_of(home, entry), entry.name)
        except FolktagError as error:
            fix = f"Run `folktag lexicon sync {entry.name}`" if entry.file else "Reinstall Folktag"
            found.append(f"{error} {fix}.")
    return found


def named(known: list[Installed], name: str) -> Installed:
    for entry in known:
        if entry.name == name:
            return entry
    names = ", ".join(entry.name for entry in known)
    raise UnknownLexicon(f"There is no lexicon named {name!r}. You have: {names}.")


class UnknownLexicon(FolktagError):
    pass


def set_enabled(home: Path, name: str, enabled: bool) -> None:
    with editing(home) as known:
        named(known, name).enabled = enabled


def remove(home: Path, name: str) -> None:
    with editing(home) as known:
        entry = named(known, name)
        if not entry.file:
            raise FolktagError("The starter lexicon is part of Folktag. Disable it instead.")
        known.remove(entry)


@contextmanager
def editing(home: Path) -> Iterator[list[Installed]]:
    """Saves changes to the list, then deletes the files that it no longer names."""
    from filelock import FileLock

    try:
        folder(home).mkdir(exist_ok=True)
        with FileLock(folder(home) / "index.lock"):
            known = entries(home)
            yield known
            with replacing(folder(home) / "index.json") as draft:
                draft.write_bytes(msgspec.json.format(msgspec.json.encode(known)))
            for path in set(folder(home).glob(f"*{SUFFIX}")) - {path_of(home, e) for e in known}:
                # On Windows a server may still have it open. The next change deletes it.
                with suppress(OSError):
                    path.unlink()
    except OSError as error:
        raise FolktagError(f"Can't write to {folder(home)}: {error.strerror}.") from error
