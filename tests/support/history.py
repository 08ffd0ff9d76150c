"""Made-up bookmarks whose tags follow from their titles and sites, and what a folder holds."""

import json
import random
from collections import Counter
from contextlib import closing

from folktag.core.times import to_iso
from folktag.store import bookmarks, search, tags
from folktag.store.database import connect

TOPICS = {
    "python": "django flask typing asyncio packaging",
    "Cooking": "soup bread sourdough curry baking",
    "databases": "sqlite postgres index transaction query",
    "machine learning": "neural embedding training gradient model",
    "c++": "templates compiler linker pointer build",
    "日本語": "漢字 文法 辞書 勉強 単語",
    "travel": "train mountain island hostel map",
}


def made_up_post(chance: random.Random, name: object) -> dict:
    topics = chance.sample(list(TOPICS), chance.randint(1, 3))
    words = [word for topic in topics for word in chance.sample(TOPICS[topic].split(), 2)]
    return {
        "url": f"https://site{list(TOPICS).index(topics[0])}.example/{name}",
        "title": " ".join(words).capitalize(),
        "tags": [*topics, words[0]],
        "time": to_iso(chance.randrange(1_300_000_000, 1_700_000_000, 86_400)),
    }


def write_posts(path, count, people=0):
    """JSON Lines to import or, with `people`, to build a lexicon from. Seeded by its name."""
    chance = random.Random(path.name)
    with path.open("w", encoding="utf-8") as file:
        for number in range(count):
            user = {"user": f"u{number % people}"} if people else {}
            print(json.dumps(made_up_post(chance, f"{path.stem}/{number}") | user), file=file)
    return path


def contents(home):
    """Each bookmark's title and tags by address, after checking that the database is consistent."""
    with closing(connect(home)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        found = list(bookmarks.all_bookmarks(db))
        uses = Counter(tag for bookmark in found for tag in bookmark.tags)
        assert {tag.name: tag.count for tag in tags.listing(db) if tag.count} == uses
        current = [bookmark for bookmark in found if not bookmark.archived]
        assert search.search(db, "example").count == len(current)
        tagged = sum("python" in map(str.lower, bookmark.tags) for bookmark in current)
        assert search.search(db, "#python").count == tagged
    return {bookmark.url: (bookmark.title, bookmark.tags) for bookmark in found}
