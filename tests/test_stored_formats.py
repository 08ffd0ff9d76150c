"""What version 1 of each format stored must open, whole, in every later Folktag."""

import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from folktag.core.bookmark import Bookmark
from folktag.formats.detect import read_file
from folktag.lexicon.community import Community
from folktag.store import batches, bookmarks, merging, search, settings, tags
from folktag.store.database import connect

V1 = Path(__file__).parent / "fixtures" / "v1"
STORED = [
    Bookmark(
        "https://bread.example/rye?a=1&copy=2",
        "Rye bread",
        "A dense loaf.",
        "Bake at 230 °C.\n\nUse a lid.",
        ["baking", "Rezept"],
        folders=[("Bookmarks bar", "Küche"), ("Recipes",)],
        added=1_700_000_000,
        private=True,
        unread=True,
        keyword="rye",
    ),
    Bookmark(
        "https://code.example/pointers",
        "=1+1 in C++",
        tags=["C++", "machine learning", "new"],
        added=1_700_086_400,
        archived=True,
        shared=True,
    ),
    Bookmark(
        "https://travel.example/kyoto",
        "京都の紅葉ガイド",
        tags=["旅行"],
        auto_tags=["旅行"],
        added=1_700_172_800,
    ),
]


def contents(found):
    return [replace(bookmark, id=0, modified=None) for bookmark in found]


def test_the_database(home):
    shutil.copy(V1 / "folktag.db", home)
    with closing(connect(home)) as db:
        assert contents(bookmarks.all_bookmarks(db)) == STORED
        assert contents(search.search(db, "紅葉").bookmarks) == STORED[2:]
        assert contents(search.search(db, "folder:Recipes #rezept").bookmarks) == STORED[:1]
        assert tags.blocked(db) == {"misc": None, "old": "new"}
        assert settings.get(db, "download_model") is False
        assert merging.plan_import(db, [Bookmark("https://gone.example/")]).deleted == [0]
        batches.undo(db, batches.recent(db)[0].id)
        assert bookmarks.find(db, "https://gone.example/").title == "Deleted"


@pytest.mark.parametrize("kind", ["json", "html", "csv"])
def test_an_export(home, kind):
    with closing(connect(home)) as db:
        plan = merging.plan_import(db, list(read_file(V1 / f"export.{kind}")))
    assert contents(change.after for change in plan.changes) == STORED


def test_the_lexicon():
    with closing(Community([V1 / "lexicon.folktag"])) as community:
        counts = (2, {"baking": 2, "rye": 1})
        assert community.word("bread").related == counts
        assert community.host("bread.example") == counts
        assert community.resource("https://bread.example/rye") == counts
        assert community.tag("baking")[:2] == ("Baking", 2)
