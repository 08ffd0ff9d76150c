"""Turns posts into a lexicon file."""

import sqlite3
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import duckdb

from folktag.core.errors import FolktagError
from folktag.core.files import move_into_place
from folktag.lexicon import counting
from folktag.lexicon.file import About, check_replaceable, write
from folktag.lexicon.posts import Post
from folktag.lexicon.privacy import STRICT, Privacy
from folktag.lexicon.staging import stage
from folktag.lexicon.workspace import Workspace


class Built(NamedTuple):
    about: About
    untagged: int
    """Posts that were left out because they had no usable tag."""


def build_from_posts(
    posts: Iterable[Post],
    output: Path,
    *,
    name: str,
    sources: Sequence[str] = (),
    licences: Collection[str] = (),
    privacy: Privacy = STRICT,
    announce: Callable[[str], None] = lambda step: None,
) -> Built:
    """Writes `output` whole or not at all. `privacy` applies to the posts marked personal.

    `licences` is read after `posts`, so a dump's reader can add to it.
    """
    try:
        check_replaceable(output)
        # Beside the output, because the system's temporary folder may live in memory.
        with TemporaryDirectory(prefix=".folktag-build-", dir=output.parent) as scratch:
            staged, draft = Path(scratch, "posts.jsonl"), Path(scratch, "draft")
            count, untagged = stage(posts, staged, privacy)
            if not count:
                raise FolktagError("No post has a usable tag, so there is nothing to count.")
            announce("Counting tags")
            with closing(Workspace(Path(scratch))) as work:
                work.load(staged)
                people, weight, tags = counting.count_tags(work, privacy.min_count)
                if not tags:
                    raise FolktagError(
                        f"No tag is used {privacy.min_count} times, so the privacy filter leaves"
                        " nothing. Lower --min-count to keep rarer tags."
                    )
                licence = "; ".join(sorted(licences))
                about = About(name, list(sources), licence, count, people, weight, tags)
                write(draft, about, counting.tables(work, announce))
            move_into_place(draft, output)
    except OSError as error:
        raise FolktagError(f"Can't write {output}: {error.strerror}.") from error
    except (duckdb.OperationalError, duckdb.FatalException, sqlite3.OperationalError) as error:
        raise FolktagError(f"Can't build {output}: {error}") from error
    except RuntimeError as error:
        # How DuckDB reports Ctrl-C.
        if str(error) == "Query interrupted":
            raise KeyboardInterrupt from None
        raise
    return Built(about, untagged)
