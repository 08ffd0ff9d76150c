import pytest

from folktag.store import batches, bulk, changes, proposals, tags, tidying
from folktag.store.failures import NotFound
from support.store import imported, page, save, stored, tag_counts


def test_merging_keeps_the_targets_spelling_and_each_tags_place(db):
    save(db, "a", tags=["js", "web", "JavaScript"])
    save(db, "b", tags=["es"])
    assert tidying.merge(db, ["JS", "es"], "javascript").count == 2
    assert stored(db, "a").tags == ["JavaScript", "web"]
    assert tag_counts(db) == {"JavaScript": 2, "web": 1}
    assert batches.recent(db)[0].label == "Merged “js”, “es” into “JavaScript”"


def test_a_tag_is_respelled_on_more_bookmarks_than_are_written_at_once(db, monkeypatch):
    monkeypatch.setattr(batches, "CHUNK", 2)
    imported(db, *(page(number, tags=["freebsd"]) for number in range(5)))
    tidying.merge(db, ["freebsd"], "FreeBSD")
    assert [stored(db, number).tags for number in range(5)] == [["FreeBSD"]] * 5


def test_a_merged_tag_is_the_persons_own_if_any_part_was(db):
    bulk.add_suggested(db, {save(db, "a", tags=["js"]).id: ["es"], save(db, "b").id: ["es"]})
    tidying.merge(db, ["js", "es"], "javascript")
    assert (stored(db, "a").auto_tags, stored(db, "b").auto_tags) == ([], ["javascript"])


def test_tags_that_no_bookmark_has_can_be_tidied_too(db):
    tags.create(db, "one")
    tags.create(db, "two")
    tidying.merge(db, ["one"], "uno")
    tidying.delete(db, ["two"])
    assert tag_counts(db) == {"uno": 0}


def test_an_unknown_tag_is_named_and_nothing_changes(db):
    save(db, "a", tags=["known"])
    with pytest.raises(NotFound, match="typo"):
        tidying.delete(db, ["known", "typo"])
    assert tag_counts(db) == {"known": 1}


def test_unwanted_tags_are_blocked_until_the_person_uses_them_again(db):
    save(db, "a", tags=["js", "junk", "toread"])
    tidying.merge(db, ["js"], "JavaScript")
    tidying.delete(db, ["junk"])
    cursor = changes.current(db)
    tags.dismiss(db, "ToRead")
    assert changes.current(db) != cursor
    imported(db, page("b", tags=["toread", "js", "junk"]))
    assert tags.blocked(db) == {"js": "JavaScript", "junk": None, "toread": None}
    save(db, "c", tags=["js", "junk", "toread"])
    assert tags.blocked(db) == {}


def test_folders_become_tags_without_browser_roots_or_tags_taken_off(db):
    save(db, "a", tags=["Cooking"], folders=[("Bookmarks bar", "cooking", "Soups")])
    save(db, "b", folders=[("Other bookmarks",), ("cooking",)])
    preview = bulk.folders_as_tags(db, dry_run=True)
    assert preview == (batches.Outcome(2, None), [("Soups", 1), ("Cooking", 1)])
    assert stored(db, "b").tags == []

    bulk.folders_as_tags(db, dry_run=False)
    assert stored(db, "a").tags == ["Cooking", "Soups"]
    assert stored(db, "a").folders == [("Bookmarks bar", "cooking", "Soups")]
    bulk.change(db, "untag", [1], ["soups"])
    assert bulk.folders_as_tags(db, dry_run=False)[0].count == 0


def proposed(db, common, rare):
    imported(db, *(page(number, tags=[common]) for number in range(5)), page("x", tags=[rare]))
    return proposals.propose(db)


@pytest.mark.parametrize(
    ("common", "rare", "reason"),
    [
        ("machine-learning", "MachineLearning", "separators"),
        ("book", "books", "plural"),
        ("libraries", "library", "plural"),
        ("process", "processes", "plural"),
        ("visualization", "visualisation", "spelling"),
        ("color", "colour", "spelling"),
        ("café", "cafe", "spelling"),
        ("technology", "technolgoy", "spelling"),
        ("markdown", "markdon", "spelling"),
    ],
)
def test_two_names_for_one_thing_are_proposed(db, common, rare, reason):
    assert proposed(db, common, rare) == [([rare], common, reason)]


@pytest.mark.parametrize(
    "pair",
    [
        "c c++",
        "c++ c#",
        ".net net",
        "news new",
        "css cs",
        "https http",
        "python2 python3",
        "1.0 10",
        "testing texting",
        "for:anna for:annas",
    ],
)
def test_different_things_are_not_proposed(db, pair):
    assert proposed(db, *pair.split()) == []


def test_tags_that_nearly_always_come_together_are_proposed(db):
    imported(db, *(page(n, tags=["k8s", "kubernetes", "ops"]) for n in range(6)))
    imported(db, *(page(f"x{n}", tags=["ops"]) for n in range(6)), page("y", tags=["kubernetes"]))
    assert proposals.propose(db) == [(["k8s"], "kubernetes", "same use")]
