import pytest

from folktag.core.bookmark import Bookmark
from folktag.core.errors import FolktagError
from folktag.lexicon.entries import Counts
from folktag.lexicon.own import own_posts
from folktag.lexicon.privacy import Privacy
from folktag.lexicon.share import chosen, contents
from support.lexicons import about, lexicon_file


def saved(count, title, tags, host="intranet.corp.example", **fields):
    return [
        Bookmark(f"https://{host}/{'-'.join(tags)}/{n}", title, tags=tags, **fields)
        for n in range(count)
    ]


def shared(bookmarks):
    return list(own_posts(bookmarks, "me"))


def test_nothing_private_rare_or_locating_is_in_the_file(tmp_path):
    bookmarks = [
        *saved(3, "Baking bread", ["bread", ".surprise"], notes="hunter2", description="hunter2"),
        *saved(3, "Divorce lawyer", ["divorce", "bread"], private=True),
        *saved(2, "Rash symptoms", ["rash", "bread"]),
        *saved(3, "https://intranet.corp.example/payroll boss@corp 10.0.0.7", ["corp.example"]),
        *saved(3, "Node.js on Intranet.Corp.Example", ["asp.net", "bread"]),
        *saved(3, "Filebox", ["filebox", "bread"], host="filebox"),
        *saved(3, "", ["bread", "guessed"], auto_tags=["guessed"]),
    ]
    path = lexicon_file(tmp_path / "shared.folktag", shared(bookmarks))
    held = contents(path)
    assert held == (["bread", "asp.net"], ["baking", "bread", "nodejs", "on"], [], 0)
    secrets = b"surprise hunter2 divorce rash corp payroll boss 1000 filebox guessed"
    assert [word for word in secrets.split() if word in path.read_bytes().lower()] == []


def test_a_rare_pair_of_common_things_is_left_out(built):
    bookmarks = (
        saved(3, "job", ["work"]) + saved(3, "cv", ["new"]) + saved(2, "job", ["new", "job"])
    )
    lexicon = built(shared(bookmarks + saved(1, "", ["job", "work"])))
    assert lexicon.word("job") == (0, Counts(5, {"work": 3}))
    assert lexicon.tag("job").related.tags == {"job": 3}


def test_a_page_filed_in_three_folders_is_seen_once(built):
    with pytest.raises(FolktagError, match="No tag is used 3 times"):
        built(shared(saved(1, "Secret", ["secret"]) * 3))


def test_a_page_is_private_if_any_of_its_copies_is():
    assert shared(saved(1, "A", ["a"]) + saved(1, "A", ["a"], private=True)) == []


def test_a_community_s_counts_do_not_carry_a_personal_pair_past_the_filter(built):
    mine = [Bookmark("https://zoo.example/0", "Quokka", tags=["animal", "gift"])]
    lexicon = built(about("animal") + about("gift", 4)[3:] + shared(mine))
    assert lexicon.word("quokka").related == Counts(4, {"animal": 3, "gift": 1})
    assert lexicon.resource("https://zoo.example/0") == Counts(1, {"animal": 1})
    assert lexicon.tag("animal").related.tags == {"animal": 3}


def test_addresses_and_rare_pairs_go_in_on_request_but_hidden_tags_never(built):
    lexicon = built(shared(saved(1, "A", ["a", ".b"])), privacy=Privacy(1, addresses=True))
    assert lexicon.host("intranet.corp.example") == Counts(1, {"a": 1})
    assert lexicon.resource("https://intranet.corp.example/a-.b/0") == Counts(1, {"a": 1})


def test_a_hidden_tag_stays_out_even_inside_quotes(built):
    posts = shared(saved(1, "A", ["a", '".b"', ", .c"]))
    lexicon = built(posts, privacy=Privacy(1, addresses=True))
    assert lexicon.host("intranet.corp.example") == Counts(1, {"a": 1})


def test_bookmarks_can_be_limited_to_tags_and_folders():
    deep = Bookmark("1", tags=["Rust"], folders=[("Bookmarks bar", "Work", "Code")])
    other = Bookmark("2", tags=["rust"], folders=[("Workshop",)])
    bookmarks = [deep, other, Bookmark("3", tags=["go"], folders=[("Work",)])]
    assert chosen(bookmarks, ["RUST"], []) == [deep, other]
    assert chosen(bookmarks, ["rust"], ["work"]) == [deep]
    assert chosen(bookmarks, [], ["Bookmarks bar/Work/Code/"]) == [deep]
    with pytest.raises(FolktagError, match="no bookmarks with those tags or folders"):
        chosen(bookmarks, ["go"], ["Workshop"])


def test_folders_become_tags_only_on_request():
    filed = [Bookmark("https://a.example/", folders=[("Bookmarks bar", "Recipes")])]
    assert next(own_posts(filed, "me")).tags == []
    assert next(own_posts(filed, "me", folders_as_tags=True)).tags == ["Recipes"]
