"""Counts staged posts into the rows of a lexicon's tables."""

from collections.abc import Callable, Iterator
from itertools import chain, groupby, islice
from operator import itemgetter
from typing import Any

import msgspec

from folktag.lexicon.file import Rows
from folktag.lexicon.weights import UNIT, weigh_posts
from folktag.lexicon.workspace import Workspace

RELATED = 25
"""How many tags are kept for each word, tag, host and resource."""

_BATCH = 10_000
_Row = tuple[Any, ...]


def count_tags(work: Workspace, min_count: int) -> tuple[int, float, int]:
    """Makes the table `tags`. Returns the numbers of people, weighted posts and tags."""
    weigh_posts(work.db)
    # Personal posts count only where there are enough of them to give nothing away.
    work.db.execute(f"""
        CREATE MACRO seen(weight, personal) AS sum(weight)::BIGINT - CASE
            WHEN count_if(personal) < {min_count} THEN sum(weight * personal::INTEGER)::BIGINT
            ELSE 0 END;

        CREATE TABLE used (tag VARCHAR, spelling VARCHAR, people BIGINT, weight BIGINT)
    """)
    work.for_each_part(
        "SELECT unnest(tags) AS key, unnest(spellings) AS spelling, person, weight, personal"
        " FROM posts",
        """
        INSERT INTO used
        SELECT key, spelling, people, weight FROM (
            SELECT key, count(DISTINCT person) AS people, seen(weight, personal) AS weight
            FROM part GROUP BY key
        ) JOIN (
            SELECT key, spelling FROM part GROUP BY key, spelling
            QUALIFY row_number() OVER (
                PARTITION BY key ORDER BY count(DISTINCT person) DESC, count(*) DESC, spelling
            ) = 1
        ) USING (key)
        WHERE weight > 0
        """,
    )
    people, weight, tags = work.db.execute("""
        CREATE TABLE tags AS
        SELECT row_number() OVER (ORDER BY people DESC, weight DESC, tag)::INTEGER AS id, *
        FROM used;

        SELECT (SELECT count(*) FROM people), (SELECT sum(weight) FROM posts),
            (SELECT count(*) FROM tags)
    """).fetchall()[0]
    return people, weight / UNIT, tags


def tables(work: Workspace, announce: Callable[[str], None]) -> dict[str, Rows]:
    """Each table is counted when its rows are first asked for, which must be in this order."""

    def batches(what: str, rows: Iterator[_Row]) -> Rows:
        announce(f"Counting {what}")
        while batch := list(islice(rows, _BATCH)):
            yield batch

    words = "SELECT unnest(words) AS key, tags, weight, personal FROM posts"
    hosts = "SELECT host AS key, tags, weight, personal FROM posts WHERE host IS NOT NULL"
    return {
        "resources": batches("resources", _resource_rows(work)),
        "tags": batches("related tags", _tag_rows(work)),
        "words": batches("title words", _rows_by_post(work, words)),
        "hosts": batches("hosts", _rows_by_post(work, hosts)),
    }


def _resource_rows(work: Workspace) -> Iterator[_Row]:
    """Each person counts once for a resource. Also leaves `together`, for Tag-to-Tag."""
    _new_entries(work, "BIGINT")
    work.db.execute(
        "CREATE TABLE together (key INTEGER, id INTEGER, weight INTEGER, personal BOOL)"
    )
    work.for_each_part(
        "SELECT resource AS key, tags, person, listed, weight, personal FROM posts",
        f"""
        CREATE OR REPLACE TEMP TABLE votes AS
        SELECT key, id, count(DISTINCT CASE WHEN listed THEN person END) AS voters,
            max(uses.weight) AS weight, bool_and(personal) AS personal
        FROM (SELECT * EXCLUDE tags, unnest(tags) AS tag FROM part) AS uses JOIN tags USING (tag)
        GROUP BY key, id
        QUALIFY row_number() OVER (PARTITION BY key ORDER BY voters DESC, id) <= {RELATED};

        INSERT INTO entries
        SELECT key, support, id, voters * {UNIT} FROM votes JOIN (
            SELECT key, count(DISTINCT person) * {UNIT} AS support
            FROM part WHERE listed GROUP BY key
        ) USING (key)
        WHERE voters > 0;

        INSERT INTO together
        SELECT a.id, b.id, least(a.weight, b.weight), a.personal OR b.personal
        FROM votes AS a JOIN votes AS b USING (key)
        """,
    )
    yield from _grouped(work, f"key, support / {UNIT}", "entries")


def _tag_rows(work: Workspace) -> Iterator[_Row]:
    """Tag-to-Tag: two tags co-occur when they are on one resource, whoever put them there."""
    _new_entries(work, "INTEGER")
    work.for_each_part(
        "FROM together",
        f"""
        INSERT INTO entries
        SELECT key, max(weight) OVER (PARTITION BY key), id, weight
        FROM (SELECT key, id, seen(weight, personal) AS weight FROM part GROUP BY key, id)
        WHERE weight > 0
        QUALIFY row_number() OVER (PARTITION BY key ORDER BY key != id, weight DESC, id)
            <= {RELATED}
        """,
    )
    # A tag that made no resource's top list is related to itself alone.
    work.db.execute("""
        INSERT INTO entries
        SELECT id, weight, id, weight FROM tags ANTI JOIN entries ON key = tags.id
    """)
    yield from _grouped(
        work,
        f"key, tag, spelling, people, posts / {UNIT}, support / {UNIT}",
        "entries JOIN (SELECT * RENAME (id AS key, weight AS posts) FROM tags) USING (key)",
    )


def _rows_by_post(work: Workspace, keyed_posts: str) -> Iterator[_Row]:
    """Title-to-Tag or host-to-tag. A word always keeps its own tag, which gives its prior."""
    _new_entries(work, "VARCHAR")
    work.for_each_part(
        keyed_posts,
        f"""
        CREATE OR REPLACE TEMP TABLE pairs AS
        SELECT key, tag, seen(weight, personal) AS weight
        FROM (SELECT * EXCLUDE tags, unnest(tags) AS tag FROM part) GROUP BY key, tag;

        CREATE OR REPLACE TEMP TABLE related AS
        SELECT key, id, pairs.weight FROM pairs JOIN tags USING (tag) WHERE pairs.weight > 0
        QUALIFY row_number() OVER (PARTITION BY key ORDER BY key != tag, pairs.weight DESC, id)
            <= {RELATED};

        INSERT INTO entries
        SELECT key, support, id, weight
        FROM (SELECT key, seen(weight, personal) AS support FROM part GROUP BY key)
        LEFT JOIN related USING (key)
        WHERE support > 0
        """,
    )
    yield from _grouped(work, f"key, support / {UNIT}", "entries")


def _new_entries(work: Workspace, key_type: str) -> None:
    columns = f"key {key_type}, support BIGINT, id INTEGER, weight BIGINT"
    work.db.execute(f"CREATE OR REPLACE TABLE entries ({columns})")


def _grouped(work: Workspace, columns: str, source: str) -> Iterator[_Row]:
    """For each key: `columns`, then its tags' counts as JSON, highest first."""
    work.db.execute(f"SELECT {columns}, id, weight FROM {source} ORDER BY key, weight DESC, id")
    rows = chain.from_iterable(iter(lambda: work.db.fetchmany(_BATCH), []))
    encode = msgspec.json.Encoder().encode
    for entry, group in groupby(rows, itemgetter(slice(-2))):
        counts = {
            row[-2]: weight / UNIT if weight % UNIT else weight // UNIT
            for row in group
            if (weight := row[-1])
        }
        yield *entry, encode(counts).decode()
