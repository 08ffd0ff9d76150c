"""How what arrives joins what is stored: nothing is erased, and the person's edits win."""

import sqlite3
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field, replace

from folktag.core.bookmark import Bookmark
from folktag.core.tags import distinct_tags, tag_key
from folktag.core.urls import url_key
from folktag.store import edits, rows, tags
from folktag.store.writing import Change


@dataclass(slots=True)
class Plan:
    """What an import would do. Each entry is in one of the counts, or in `deleted`."""

    changes: list[Change] = field(default_factory=list)
    added: int = 0
    merged: int = 0
    unchanged: int = 0
    deleted: list[int] = field(default_factory=list)
    """Positions of the entries that are left out because the person deleted them."""


def plan_import(db: sqlite3.Connection, entries: Sequence[Bookmark]) -> Plan:
    """Only reads. The changes are good for as long as the caller's transaction lasts."""
    positions: dict[str, list[int]] = {}
    for position, entry in enumerate(entries):
        positions.setdefault(url_key(entry.url), []).append(position)
    stored = rows.by_keys(db, positions)
    decided = edits.of(db, (bookmark.id for bookmark in stored.values()))
    deleted = edits.deletions(db, positions)
    renamed = tags.successors(db)

    plan = Plan()
    for key, places in positions.items():
        if key in deleted:
            plan.deleted += places
            continue
        before = stored.get(key)
        settled = decided.get(before.id, ()) if before else ()
        arrivals = [with_renames(entries[place], renamed, settled) for place in places]
        if before:
            after = merged(before, arrivals, settled)
            if after == before:
                plan.unchanged += len(places)
                continue
            plan.merged += len(places)
        else:
            after = arrivals[0] if len(places) == 1 else merged(arrivals[0], arrivals[1:])
            after.id = 0
            plan.added += 1
            plan.merged += len(places) - 1
        plan.changes.append(Change(before, after, key))
    return plan


def with_renames(
    bookmark: Bookmark, renamed: tags.Successors, decided: Container[str] = ()
) -> Bookmark:
    """A tag that the person `decided` on under its old name does not return under its new one."""
    if not renamed:
        return bookmark
    undecided = (tag for tag in distinct_tags(bookmark.tags) if edits.tag_name(tag) not in decided)
    return replace(
        bookmark,
        tags=tags.follow(undecided, renamed),
        auto_tags=tags.follow(bookmark.auto_tags, renamed),
    )


def merged(base: Bookmark, arrivals: Sequence[Bookmark], decided: Container[str] = ()) -> Bookmark:
    """`base` with all that the arrivals add, apart from what the person has `decided`."""
    result = replace(base)
    for name in ("title", "keyword", *edits.FLAGS):
        if name not in decided:
            for arrival in arrivals:
                setattr(result, name, getattr(result, name) or getattr(arrival, name))
    result.description = _joined(base.description, (new.description for new in arrivals), decided)
    result.notes = _joined(base.notes, (new.notes for new in arrivals), decided)
    dates = [bookmark.added for bookmark in (base, *arrivals) if bookmark.added is not None]
    result.added = min(dates, default=None)

    offered = distinct_tags(tag for new in arrivals for tag in new.tags)
    wanted = [tag for tag in offered if edits.tag_name(tag) not in decided]
    result.tags = distinct_tags(base.tags + wanted)
    automatic = {tag_key(tag) for new in arrivals for tag in new.auto_tags}
    result.auto_tags = base.auto_tags + [
        tag for tag in result.tags[len(base.tags) :] if tag_key(tag) in automatic
    ]
    folders = [
        folder
        for new in arrivals
        for folder in new.folders
        if folder and edits.folder_name(folder) not in decided
    ]
    result.folders = list(dict.fromkeys(base.folders + folders))
    return result


def _joined(text: str, additions: Iterable[str], decided: Container[str]) -> str:
    """Appends each paragraph that the text does not have and the person did not remove."""
    paragraphs = edits.paragraphs(text)
    present = {"", *map(str.strip, paragraphs)}
    for addition in additions:
        fresh = [
            paragraph
            for paragraph in edits.paragraphs(addition)
            if paragraph.strip() not in present and edits.paragraph_name(paragraph) not in decided
        ]
        paragraphs += fresh
        present.update(map(str.strip, fresh))
    return "\n\n".join(paragraphs)
