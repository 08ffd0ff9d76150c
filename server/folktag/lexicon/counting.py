"""Counts staged posts into a lexicon's tables, on DuckDB, which spills to disk."""

import glob
from collections.abc import Callable, Iterator
from itertools import chain, groupby, islice
from operator import itemgetter
from pathlib import Path
from typing import Any

import duckdb
import msgspec
from duckdb import DuckDBPyConnection

from folktag.lexicon.file import Rows
from folktag.lexicon.staging import COLUMNS
from folktag.lexicon.weights import UNIT, weigh_posts

RELATED = 25
"""How many tags are kept for each word, tag, host and resource."""

_BATCH = 10_000
_SETTINGS: dict[str, Any] = {
    "memory_limit": "1GB",
    "preserve_insertion_order": False,
    "autoinstall_known_extensions": False,
}


def load(staged: Path, min_count: int) -> DuckDBPyConnection:
    """A scratch database beside `staged`, with the weighted `posts` and the `tags` to keep."""
    db = duckdb.connect(staged.with_suffix(".duckdb"), config=_SETTINGS)
    try:
        db.execute("SET enable_progress_bar = false")
        # Each thread needs memory of its own that cannot be spilled.
        db.execute("SET threads = least(current_setting('threads'), 4)")
        db.execute(
            "CREATE TABLE staged AS SELECT * REPLACE (hash(person) AS person)"
            f" FROM read_json(?, format = 'newline_delimited', columns = {COLUMNS})",
            [glob.escape(str(staged))],
        )
        staged.unlink()
        weigh_posts(db)
        # Personal posts count only where there are enough of them to give nothing away.
        db.execute(f"""
            CREATE MACRO seen(weight, personal) AS sum(weight)::BIGINT - CASE
                WHEN count_if(personal) < {min_count} THEN sum(weight * personal::INTEGER)::BIGINT
                ELSE 0 END
        """)
        _count_tags(db)
    except BaseException:
        db.close()
        raise
    return db


def totals(db: DuckDBPyConnection) -> tuple[int, float, int]:
    """People, weighted posts and tags."""
    people, weight, tags = db.execute(
        "SELECT (SELECT count(*) FROM people), (SELECT sum(weight) FROM posts),"
        " (SELECT count(*) FROM tags)"
    ).fetchall()[0]
    return people, weight / UNIT, tags


def tables(db: DuckDBPyConnection, announce: Callable[[str], None]) -> dict[str, Rows]:
    """Each table is counted when its rows are first asked for, in this order."""

    def batches(what: str, rows: Iterator[tuple[Any, ...]]) -> Rows:
        announce(f"Counting {what}")
        while batch := list(islice(rows, _BATCH)):
            yield batch

    words = "SELECT unnest(words) AS key, tags, weight, personal FROM posts"
    hosts = "SELECT host AS key, tags, weight, personal FROM posts WHERE host IS NOT NULL"
    return {
        "resources": batches("resources", _resource_rows(db)),
        "tags": batches("related tags", _tag_rows(db)),
        "words": batches("title words", _rows_of_posts(db, words)),
        "hosts": batches("hosts", _rows_of_posts(db, hosts)),
    }


def _count_tags(db: DuckDBPyConnection) -> None:
    db.execute(f"""
        CREATE TABLE uses AS
        SELECT person, resource, listed, weight, personal,
            unnest(tags) AS tag, unnest(spellings) AS spelling
        FROM posts;

        CREATE TABLE spellings AS
        SELECT tag, spelling, count(DISTINCT person) AS people, count(*) AS posts
        FROM uses GROUP BY tag, spelling
        QUALIFY row_number() OVER (PARTITION BY tag ORDER BY people DESC, posts DESC, spelling) = 1;

        CREATE TABLE tags AS
        SELECT row_number() OVER (ORDER BY counted.people DESC, weight DESC, tag)::INTEGER AS id,
            tag, spelling, counted.people, weight
        FROM (
            SELECT tag, count(DISTINCT person) AS people, seen(weight, personal) AS weight
            FROM uses GROUP BY tag
        ) AS counted JOIN spellings USING (tag)
        WHERE weight > 0;

        CREATE TABLE votes AS
        SELECT resource, id, count(DISTINCT person) FILTER (listed) AS people,
            max(uses.weight) AS weight, bool_and(personal) AS personal
        FROM uses JOIN tags USING (tag) GROUP BY resource, id;

        CREATE TABLE resource_tags AS
        FROM votes
        QUALIFY row_number() OVER (PARTITION BY resource ORDER BY people DESC, id) <= {RELATED};

        DROP TABLE votes
    """)


def _resource_rows(db: DuckDBPyConnection) -> Iterator[tuple[Any, ...]]:
    """Each person counts once for a resource, so these need no damping."""
    db.execute(f"""
        CREATE OR REPLACE TABLE supports AS
        SELECT resource AS key, count(DISTINCT person) * {UNIT} AS support
        FROM staged WHERE listed GROUP BY resource;

        CREATE OR REPLACE TABLE related AS
        SELECT resource AS key, id, people * {UNIT} AS weight FROM resource_tags WHERE people > 0
    """)
    yield from _entries(db, f"key, support / {UNIT}", "supports JOIN related USING (key)")


def _tag_rows(db: DuckDBPyConnection) -> Iterator[tuple[Any, ...]]:
    """Tag-to-Tag: two tags co-occur when they are on one resource, whoever put them there."""
    db.execute(f"""
        CREATE OR REPLACE TABLE pairs AS
        SELECT a.id AS key, b.id,
            seen(least(a.weight, b.weight), a.personal OR b.personal) AS weight
        FROM resource_tags AS a JOIN resource_tags AS b USING (resource) GROUP BY a.id, b.id;

        -- A tag that made no resource's top list is related to itself alone.
        INSERT INTO pairs SELECT id, id, weight FROM tags
        WHERE id NOT IN (SELECT id FROM pairs WHERE key = id AND weight > 0);

        CREATE OR REPLACE TABLE related AS
        FROM pairs WHERE weight > 0
        QUALIFY row_number() OVER (PARTITION BY key ORDER BY key != id, weight DESC, id)
            <= {RELATED};

        CREATE OR REPLACE TABLE supports AS
        SELECT key, tag, spelling, people, tags.weight AS posts, related.weight AS support
        FROM tags JOIN related USING (id) WHERE key = id
    """)
    columns = f"key, tag, spelling, people, posts / {UNIT}, support / {UNIT}"
    yield from _entries(db, columns, "supports JOIN related USING (key)")


def _rows_of_posts(db: DuckDBPyConnection, keyed_posts: str) -> Iterator[tuple[Any, ...]]:
    """Title-to-Tag or host-to-tag. A word always keeps its own tag, which gives its prior."""
    db.execute(f"""
        CREATE OR REPLACE TABLE supports AS
        SELECT key, seen(weight, personal) AS support FROM ({keyed_posts}) GROUP BY key;

        CREATE OR REPLACE TABLE pairs AS
        SELECT key, id, key = tag AS own, seen(posts.weight, personal) AS weight
        FROM (SELECT key, unnest(tags) AS tag, weight, personal FROM ({keyed_posts})) AS posts
        JOIN tags USING (tag) GROUP BY key, id, own;

        CREATE OR REPLACE TABLE related AS
        SELECT key, id, weight FROM pairs WHERE weight > 0
        QUALIFY row_number() OVER (PARTITION BY key ORDER BY NOT own, weight DESC, id) <= {RELATED}
    """)
    source = "supports LEFT JOIN related USING (key) WHERE support > 0"
    yield from _entries(db, f"key, support / {UNIT}", source)


def _entries(db: DuckDBPyConnection, columns: str, source: str) -> Iterator[tuple[Any, ...]]:
    """For each key: `columns`, then its tags' counts as JSON, highest first."""
    db.execute(f"SELECT {columns}, id, weight FROM {source} ORDER BY key, weight DESC, id")
    rows = chain.from_iterable(iter(lambda: db.fetchmany(_BATCH), []))
    encode = msgspec.json.Encoder().encode
    for entry, group in groupby(rows, itemgetter(slice(-2))):
        counts = {
            row[-2]: weight / UNIT if weight % UNIT else weight // UNIT
            for row in group
            if (weight := row[-1])
        }
        yield *entry, encode(counts).decode()
