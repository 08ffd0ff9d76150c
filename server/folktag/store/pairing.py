"""Pairing: a browser offers the hash of a secret, and the person approves it as a token.

Approval goes through the database, so only someone who can write to the data folder can give it.
"""

import secrets
import sqlite3
import time
from typing import Literal, NamedTuple

from folktag.core.errors import FolktagError
from folktag.store import tokens
from folktag.store.database import reading, transaction
from folktag.store.failures import NotFound

REQUEST_SECONDS = 120
TICKET_SECONDS = 60
MOST_PENDING = 8


class Request(NamedTuple):
    id: str
    name: str
    code: str


class TooManyPending(FolktagError):
    pass


def code_of(request_id: str) -> str:
    """What both sides show, for the person to compare."""
    digits = f"{int(request_id[:12], 16) % 10**6:06}"
    return f"{digits[:3]} {digits[3:]}"


def ask(db: sqlite3.Connection, request_id: str, name: str) -> None:
    with transaction(db):
        now = time.time()
        db.execute("DELETE FROM pairings WHERE expires <= ?", [now])
        if state(db, request_id) != "expired":
            return
        if len(pending(db)) >= MOST_PENDING:
            raise TooManyPending("Too many browsers are waiting to pair. Try again in two minutes.")
        db.execute(
            "INSERT INTO pairings VALUES (?, ?, ?)",
            (request_id, _printable(name), now + REQUEST_SECONDS),
        )


def pending(db: sqlite3.Connection) -> list[Request]:
    """The oldest first."""
    waiting = db.execute(
        "SELECT hash, name FROM pairings WHERE expires > ? ORDER BY rowid", [time.time()]
    )
    return [Request(request_id, name, code_of(request_id)) for request_id, name in waiting]


def state(db: sqlite3.Connection, request_id: str) -> Literal["pending", "approved", "expired"]:
    with reading(db):
        if db.execute("SELECT 1 FROM tokens WHERE hash = ?", [request_id]).fetchone():
            return "approved"
        return "pending" if any(request.id == request_id for request in pending(db)) else "expired"


def approve(db: sqlite3.Connection, request_id: str) -> None:
    with transaction(db):
        request = next((request for request in pending(db) if request.id == request_id), None)
        if request is None:
            raise NotFound("That pairing request has expired. Ask again from the browser.")
        tokens.admit(db, request.id, request.name)
        decline(db, request_id)


def decline(db: sqlite3.Connection, request_id: str) -> None:
    with transaction(db):
        db.execute("DELETE FROM pairings WHERE hash = ?", [request_id])


def issue_ticket(db: sqlite3.Connection) -> str:
    """An approval given in advance, for one page that is about to be opened."""
    ticket = secrets.token_hex(32)
    with transaction(db):
        now = time.time()
        db.execute("DELETE FROM tickets WHERE expires <= ?", [now])
        db.execute(
            "INSERT INTO tickets VALUES (?, ?)", (tokens.digest(ticket), now + TICKET_SECONDS)
        )
    return ticket


def redeem_ticket(db: sqlite3.Connection, ticket: str, request_id: str, name: str) -> None:
    with transaction(db):
        used = db.execute(
            "DELETE FROM tickets WHERE hash = ? AND expires > ?",
            (tokens.digest(ticket), time.time()),
        )
        if not used.rowcount:
            raise NotFound("That ticket has expired or was used. Run `folktag open` again.")
        tokens.admit(db, request_id, _printable(name))


def _printable(name: str) -> str:
    """Anyone on the machine can choose a name, and it is shown in a terminal."""
    return " ".join("".join(c if c.isprintable() else " " for c in name).split()) or "A browser"
