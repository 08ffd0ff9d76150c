"""API tokens. Only their hashes are stored."""

import hmac
import secrets
import sqlite3
import time
from hashlib import sha256
from typing import NamedTuple

from folktag.store.database import transaction
from folktag.store.failures import NotFound
from folktag.store.rows import LARGEST_ID


class Token(NamedTuple):
    id: int
    name: str
    added: int


def digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()


def create(db: sqlite3.Connection, name: str) -> str:
    """The new token, which can't be read again."""
    token = secrets.token_hex(32)
    admit(db, digest(token), name)
    return token


def admit(db: sqlite3.Connection, token_hash: str, name: str) -> None:
    with transaction(db):
        db.execute(
            "INSERT OR IGNORE INTO tokens (hash, key_id, name, added) VALUES (?, ?, ?, ?)",
            (token_hash, digest(token_hash), name, int(time.time())),
        )


def identify(db: sqlite3.Connection, token: str) -> int | None:
    """The id of a valid token."""
    row = db.execute("SELECT id FROM tokens WHERE hash = ?", [digest(token)]).fetchone()
    return row[0] if row else None


def prove(db: sqlite3.Connection, key_id: str, message: str) -> str:
    """Signs with a token's hash, to show its holder that this is the server they paired with."""
    row = db.execute("SELECT hash FROM tokens WHERE key_id = ?", [key_id]).fetchone()
    if row is None:
        raise NotFound("No paired browser has that key_id.")
    return hmac.new(row[0].encode(), message.encode(), sha256).hexdigest()


def listing(db: sqlite3.Connection) -> list[Token]:
    return list(map(Token._make, db.execute("SELECT id, name, added FROM tokens ORDER BY id")))


def revoke(db: sqlite3.Connection, token_id: int) -> None:
    with transaction(db):
        known = 0 < token_id <= LARGEST_ID
        if not (known and db.execute("DELETE FROM tokens WHERE id = ?", [token_id]).rowcount):
            raise NotFound(f"No token has the id {token_id}.")
