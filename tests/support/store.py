"""Short ways to put bookmarks in a store and to look at them."""

from folktag.core.bookmark import Bookmark
from folktag.store import batches, bookmarks, merging, search, tags
from folktag.store.database import transaction
from folktag.store.writing import write


def page(name, **fields):
    return Bookmark(f"https://example.org/{name}", **fields)


def save(db, name, **fields):
    return bookmarks.save(db, page(name, **fields))


def stored(db, name):
    return bookmarks.find(db, page(name).url)


def imported(db, *entries):
    """The plan that was carried out, and its batch."""
    with transaction(db):
        plan = merging.plan_import(db, entries)
        batch = batches.begin(db, "import", "A test")
        write(db, plan.changes, batch)
    return plan, batch


def everything(db):
    return list(bookmarks.all_bookmarks(db))


def tag_counts(db):
    return {tag.name: tag.count for tag in tags.listing(db)}


def found(db, query, **options):
    """The last part of each match's address, in the order of the results."""
    return [match.url.rpartition("/")[2] for match in search.search(db, query, **options).bookmarks]
