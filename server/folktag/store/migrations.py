"""The schema. To change it, add a migration and raise `database.SCHEMA_VERSION`."""

import sqlite3

from sqlite_utils import Database, Migrations

migrations = Migrations("folktag")

_FIRST_SCHEMA = """
CREATE TABLE bookmarks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL,
    added INTEGER,
    modified INTEGER,
    private INTEGER NOT NULL,
    unread INTEGER NOT NULL,
    archived INTEGER NOT NULL,
    shared INTEGER NOT NULL,
    tags TEXT NOT NULL,       -- one a line
    auto_tags TEXT NOT NULL,
    folders TEXT NOT NULL,    -- JSON: a list of lists of names
    key TEXT NOT NULL UNIQUE, -- url_key(url)
    url TEXT NOT NULL,
    title TEXT NOT NULL,
    keyword TEXT NOT NULL,
    description TEXT NOT NULL,
    notes TEXT NOT NULL
);
CREATE INDEX bookmarks_by_date ON bookmarks (archived, added);
CREATE INDEX bookmarks_by_revision ON bookmarks (revision);
CREATE INDEX backlog ON bookmarks (id) WHERE tags = '' AND NOT archived;
CREATE VIRTUAL TABLE search USING fts5 (
    title, url, description, notes, names, marks,
    tokenize = "unicode61 remove_diacritics 0 categories 'L* N* M* Co'", columnsize = 0
);
CREATE TABLE tags (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE, -- tag_key(name)
    name TEXT NOT NULL,
    count INTEGER NOT NULL,
    added INTEGER NOT NULL
);

-- What followers of the store need in order to catch up.
CREATE TABLE clock (epoch TEXT NOT NULL, revision INTEGER NOT NULL);
INSERT INTO clock VALUES (hex(randomblob(8)), 0);
CREATE TABLE deleted_ids (id INTEGER PRIMARY KEY, revision INTEGER NOT NULL);
CREATE INDEX deleted_ids_by_revision ON deleted_ids (revision);

-- What the person decided, and when. `batch` is 0 outside a batch.
CREATE TABLE edits (
    bookmark INTEGER, what TEXT, batch INTEGER, at REAL NOT NULL,
    PRIMARY KEY (bookmark, what, batch)
) WITHOUT ROWID;
CREATE TABLE tombstones (
    key TEXT PRIMARY KEY, at REAL NOT NULL, batch INTEGER NOT NULL
) WITHOUT ROWID;
-- Key columns come first, or SQLite 3.40's integrity check reports damage that is not there.
CREATE TABLE retired_tags (
    key TEXT, batch INTEGER, successor TEXT, at REAL NOT NULL, PRIMARY KEY (key, batch)
) WITHOUT ROWID;
CREATE TABLE dismissed_tags (key TEXT PRIMARY KEY, name TEXT NOT NULL) WITHOUT ROWID;

-- Undo. The bookmarks that a batch created are only a range of ids.
CREATE TABLE batches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    label TEXT NOT NULL,
    date REAL NOT NULL,
    count INTEGER NOT NULL DEFAULT 0,
    undone INTEGER NOT NULL DEFAULT 0,
    first_created INTEGER,
    last_created INTEGER
);
CREATE TABLE batch_changes (
    batch INTEGER NOT NULL, bookmark INTEGER NOT NULL, before BLOB NOT NULL, after BLOB,
    UNIQUE (batch, bookmark)
);

-- What each browser sent last time.
CREATE TABLE browser_entries (
    source TEXT, key TEXT, state TEXT NOT NULL, PRIMARY KEY (source, key)
) WITHOUT ROWID;

CREATE TABLE tokens (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    hash TEXT NOT NULL UNIQUE,
    key_id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    added INTEGER NOT NULL
);
CREATE TABLE pairings (hash TEXT PRIMARY KEY, name TEXT NOT NULL, expires REAL NOT NULL);
CREATE TABLE tickets (hash TEXT PRIMARY KEY, expires REAL NOT NULL);

CREATE TABLE receipts (request TEXT NOT NULL UNIQUE, bookmark INTEGER NOT NULL);
CREATE TABLE uptake (saves INTEGER NOT NULL, chosen INTEGER NOT NULL, taken INTEGER NOT NULL);
INSERT INTO uptake VALUES (0, 0, 0);
CREATE TABLE settings (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
"""


@migrations()
def create_tables(db: Database) -> None:
    # `executescript` would commit the transaction that makes a migration all or nothing.
    for statement in _FIRST_SCHEMA.split(";"):
        db.execute(statement)


def migrate(connection: sqlite3.Connection) -> None:
    """Applies the migrations that are due. The caller holds the write lock."""
    db = Database(connection, execute_plugins=False)
    migrations.apply(db)
    connection.execute(f"PRAGMA user_version = {len(migrations.applied(db))}")
