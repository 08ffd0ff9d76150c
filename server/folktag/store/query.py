"""The search language, turned into SQL. It is read as it is typed, so nothing is a syntax error."""

import re
import sqlite3
import unicodedata
from collections import deque
from datetime import datetime
from typing import NamedTuple

from folktag.core.errors import FolktagError
from folktag.core.times import to_seconds
from folktag.core.urls import host_of
from folktag.store import index

LONGEST = 4000
MOST_TERMS = 100
DEEPEST = 8

_TOKEN = re.compile(
    r"""(?P<operator> [()] | (?:and|or|not)(?![^\s()]) )
      | (?P<field> [#!] | (?:site|folder|before|after): | )
        (?: "(?P<quoted> (?:\\.|[^"\\])* )(?P<closed>"|\\?$)
          | (?P<bare> [^\s()] (?:[^\s()]|\([^\s()]*\))* | ) )""",
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
_DATE = re.compile(r"(\d{4})(?:-(\d\d?)(?:-(\d\d?))?)?-?")
_FLAGS = {"untagged": index.UNTAGGED, "unread": index.UNREAD}


class Condition(NamedTuple):
    """SQL about a row of `bookmarks`."""

    sql: str
    parameters: tuple[object, ...] = ()


class _Match(NamedTuple):
    """An FTS5 expression. Neighbouring ones are joined, so that the index is asked once."""

    expression: str
    negated: bool = False


_Node = Condition | _Match


def parse(db: sqlite3.Connection, query: str, strict: bool = False) -> Condition | None:
    """None if the query asks for nothing in particular.

    An unfinished term is passed over, which widens the search. With `strict` it is refused.
    """
    if len(query) > LONGEST:
        raise FolktagError(f"The query q is longer than {LONGEST:,} characters.")
    query = query.encode(errors="replace").decode().replace("\0", " ")
    tokens: deque[str | _Node] = deque()
    for found in _TOKEN.finditer(query):
        if token := (found["operator"] or "").lower() or _term(db, found):
            tokens.append(token)
        elif strict and found["field"]:
            raise FolktagError(f"The query q has an unfinished term: {found[0]}")
    if sum(not isinstance(token, str) for token in tokens) > MOST_TERMS:
        raise FolktagError(f"The query q has more than {MOST_TERMS} terms.")
    node = _group(tokens, 0)
    if strict and node is None and query.strip():
        raise FolktagError("The query q has nothing to search for.")
    return node and _as_condition(node)


def _group(tokens: deque[str | _Node], depth: int) -> _Node | None:
    """Reads up to the closing parenthesis. `not` binds tightest, then `and`, then `or`."""
    if depth > DEEPEST:
        raise FolktagError(f"The query q has parentheses more than {DEEPEST} deep.")
    alternatives: list[list[_Node]] = [[]]
    negated = False
    while tokens:
        token = tokens.popleft()
        if token == ")" and depth:
            break
        if token == "not":
            negated = not negated
        elif token == "or":
            alternatives.append([])
        elif token not in ("and", ")"):
            node = _group(tokens, depth + 1) if isinstance(token, str) else token
            if node:
                alternatives[-1].append(_negation(node) if negated else node)
            negated = False
    nodes = [_joined("AND", terms) for terms in alternatives if terms]
    return _joined("OR", nodes) if nodes else None


def _joined(operator: str, nodes: list[_Node]) -> _Node:
    wanted = [node for node in nodes if isinstance(node, _Match) and not node.negated]
    if len(wanted) > 1:
        expression = f" {operator} ".join(node.expression for node in wanted)
        nodes = [_Match(f"({expression})"), *(node for node in nodes if node not in wanted)]
    if len(nodes) == 1:
        return nodes[0]
    conditions = list(map(_as_condition, nodes))
    return Condition(
        "(" + f" {operator} ".join(condition.sql for condition in conditions) + ")",
        tuple(value for condition in conditions for value in condition.parameters),
    )


def _negation(node: _Node) -> _Node:
    if isinstance(node, _Match):
        return _Match(node.expression, not node.negated)
    # A comparison with an unknown date is NULL, and its negation has to be true.
    return Condition(f"({node.sql} IS NOT 1)", node.parameters)


def _as_condition(node: _Node) -> Condition:
    if isinstance(node, Condition):
        return node
    operator = "NOT IN" if node.negated else "IN"
    return Condition(
        f"id {operator} (SELECT rowid FROM search WHERE search MATCH ?)", (node.expression,)
    )


def _term(db: sqlite3.Connection, found: re.Match[str]) -> _Node | None:
    text = found["bare"] or re.sub(r'\\(["\\])', r"\1", found["quoted"] or "")
    if not (text := " ".join(text.split())):
        return None
    match found["field"].lower():
        case "#":
            return _Match(_phrase(index.tag_mark(text)))
        case "!" if text.lower() in _FLAGS:
            return _Match(_phrase(_FLAGS[text.lower()]))
        case "site:":
            host = host_of(text) or host_of(f"http://{text}")
            return _Match(_phrase(index.site_mark(host.strip("."))) + "*")
        case "folder:":
            return _folder(db, text)
        case "before:":
            return _date("<", text)
        case "after:":
            return _date(">=", text)
    return _words(text, finished=found["closed"] == '"')


def _words(text: str, finished: bool) -> _Node | None:
    folded = index.fold(index.readable(text))
    if any(unicodedata.category(character)[0] in "LN" for character in folded):
        return _Match(_phrase(folded) + ("" if finished else "*"))
    if text.isascii():
        return None
    # Emoji and other symbols are not in the index.
    return Condition("(instr(title || notes || description || tags, ?) > 0)", (text,))


def _folder(db: sqlite3.Connection, path: str) -> _Node | None:
    """A whole path means that folder alone; anything else is sought at any depth."""
    marks = index.folder_marks((path,))
    if not marks:
        return None
    whole = _phrase(f"{index.TOP_FOLDER} {marks}")
    exists = db.execute("SELECT 1 FROM search WHERE search MATCH ? LIMIT 1", [whole]).fetchall()
    return _Match(whole if exists else _phrase(marks))


def _date(comparison: str, text: str) -> _Node | None:
    if not (parts := _DATE.fullmatch(text)):
        return None
    year, month, day = map(int, parts.groups("1"))
    try:
        return Condition(f"(added {comparison} ?)", (to_seconds(datetime(year, month, day)),))
    except ValueError:
        return None


def _phrase(text: str) -> str:
    return '"' + text.replace('"', " ") + '"'
