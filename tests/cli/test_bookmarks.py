import pytest

from support.server import folktag
from support.site import web_site

URL = "https://a.example/wal"
PAGE = b"<title>Baking sourdough bread</title><meta name=description content='With rye'>"


@pytest.fixture
def saved(run):
    arguments = ["--title", "Write-ahead logging", "--notes", "Reread", "--folder", "Work/Data"]
    return run("add", URL, "sqlite", "Data bases", *arguments, "--unread", "--json")


@pytest.fixture
def site():
    with web_site({"/": (200, {"Content-Type": "text/html"}, [PAGE])}) as url:
        yield url


def suggested(answer):
    return [found["tag"].lower() for found in answer["suggestions"]]


def test_add_stores_all_that_it_is_given(run, saved):
    assert run("search", "--json") == [saved]
    assert saved["tag_names"] == ["sqlite", "Data bases"]
    assert (saved["notes"], saved["folders"]) == ("Reread", [["Work", "Data"]])
    assert saved["unread"]


def test_adding_again_erases_nothing(run, saved):
    again = run("add", URL, "wal", "--title", "", "--json")
    assert again["tag_names"] == [*saved["tag_names"], "wal"]
    assert (again["id"], again["title"]) == (saved["id"], saved["title"])


def test_add_fetches_the_title_and_description(run, site):
    added = run("add", site, "food", "--json")
    assert (added["title"], added["description"]) == ("Baking sourdough bread", "With rye")


def test_add_tags_nothing_unasked(run, site):
    assert "Suggested, not added" in run("add", site)
    assert run("search", "--json")[0]["tag_names"] == []


def test_add_refuses_half_an_address_before_it_offers_tags(run):
    output = run("add", "example.org/rye-bread", status=1)
    assert "whole address" in output
    assert "Suggested" not in output


def test_suggest_reads_the_page_unless_given_a_title(run, site):
    assert "sourdough" in suggested(run("suggest", site, "--json"))
    assert "sourdough" not in suggested(run("suggest", site, "--title", "Rust macros", "--json"))
    assert run("search", "--json") == []


def test_a_page_that_cannot_be_fetched_gets_tags_from_its_address(run, site):
    output = run("suggest", f"{site}kubernetes-networking")
    assert "answered 404" in output
    assert "kubernetes" in output.lower()


def test_a_picked_tag_is_not_suggested_again(run, saved):
    ask = ["suggest", URL + "2", "--title", "Write-ahead logging in SQLite", "--json"]
    assert "sqlite" in suggested(run(*ask))
    assert "sqlite" not in suggested(run(*ask, "--tag", "sqlite"))


def test_search_takes_the_query_language_and_says_what_it_left_out(run, saved):
    run("add", "https://b.example/", "other", "--title", "Logging in Python")
    assert [found["url"] for found in run("search", "logg", "#sqlite", "--json")] == [URL]
    assert "1 of 2" in run("search", "logging", "--limit", 1)
    assert len(run("search", "logging", "--limit", 0, "--json")) == 2
    assert "No bookmark matches" in run("search", "logging", "--archived")


def test_a_title_cannot_drive_the_terminal(run):
    run("add", URL, "a\x1b]0;x", "--title", "\x1b[2Jgone\nforged line", "--notes", "\x9b2J")
    output = run("search") + run("tags") + run("delete", URL) + run("undo", "--list")
    assert "gone forged line" in output
    assert not any(code in output for code in ("\x1b[2J", "\x1b]", "\x9b"))


def test_edit_changes_only_what_is_named(run, saved):
    edited = run("edit", saved["id"], "--tag", "wal", "--untag", "SQLITE", "--read", "--json")
    changed = {"tag_names": ["Data bases", "wal"], "unread": False}
    assert edited == {**saved, **changed, "date_modified": edited["date_modified"]}
    emptied = run("edit", URL, "--notes", "", "--folder", "", "--archive", "--json")
    assert (emptied["notes"], emptied["folders"], emptied["is_archived"]) == ("", [], True)


def test_a_deletion_can_be_undone_once(run, saved):
    assert run("delete", URL, "--json")["count"] == 1
    assert run("search", "--json") == []
    assert run("undo", "--json")["count"] == 1
    assert run("search", "--json")[0]["tag_names"] == saved["tag_names"]
    assert "nothing to undo" in run("undo", status=1)


@pytest.mark.parametrize("name", ["99", "9" * 5000, "https://unknown.example/", "²"])
def test_delete_changes_nothing_if_one_name_is_unknown(run, saved, name):
    assert "No bookmark has" in run("delete", URL, name, status=1)
    assert run("search", "--json") == [saved]


def test_errors_are_one_sentence(home):
    done = folktag(home, "add", "not an address", "tag", "--title", "A", check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert "whole address" in done.stderr


def test_an_argument_that_is_not_text_is_refused(run):
    assert "not valid text" in run("add", URL, "tag", "--title", "\udcff", status=1)
