import json

import pytest

from folktag.cli import lexicon_making
from folktag.lexicon.share import contents
from support.lexicons import about, json_lines


@pytest.fixture(autouse=True)
def dump(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    posts = about("Marsupial", 3) + about("quokka", 1) + about("system:unfiled", 1)
    (tmp_path / "zoo.jsonl").write_bytes(json_lines(posts) + b"oops\x1b[2J\n")
    return tmp_path / "zoo.jsonl"


@pytest.fixture
def mine(tmp_path):
    lines = [
        {"url": f"https://a.example/{tag}{n}", "title": f"About {tag}", "tags": [tag]}
        for tag, count in {"bread": 3, "rust": 3, "rash": 2}.items()
        for n in range(count)
    ]
    path = tmp_path / "mine.jsonl"
    path.write_text("\n".join(map(json.dumps, lines)), encoding="utf-8")
    return path


def test_build_reports_its_steps_and_what_it_left_out(run):
    output = run("lexicon", "build", "zoo.jsonl", "--output", "zoo.folktag")
    assert "Reading zoo.jsonl\nCounting tags" in output
    assert "Left out 1 bad row:\n  zoo.jsonl, line 6: JSON is malformed" in output
    assert "Left out 1 post with no usable tag." in output
    assert "Wrote zoo.folktag: 4 posts by 3 people, 2 tags" in output


def test_where_a_build_is_written_does_not_change_it(run, tmp_path):
    for name in ("a.folktag", "b.folktag"):
        run("lexicon", "build", "zoo.jsonl", "--output", name)
    assert (tmp_path / "a.folktag").read_bytes() == (tmp_path / "b.folktag").read_bytes()


def test_build_filters_a_personal_export_even_if_given_twice(run, mine, tmp_path):
    assert "privacy filter" in run("lexicon", "build", mine, mine.name, "-o", "out")
    assert contents(tmp_path / "out") == (["bread", "rust"], ["about", "bread", "rust"], [], 0)


def test_show_puts_the_two_lexicons_side_by_side(run):
    run("lexicon", "sync", "zoo.jsonl")
    rows = [line.split() for line in run("lexicon", "show", "Quokka").splitlines()]
    assert rows[1:4] == [
        ["occurrence:", "1", "occurrence:", "4"],
        ["1.", "Marsupial", "1.000", "Marsupial", "0.750"],
        ["2.", "quokka", "1.000", "quokka", "0.250"],
    ]
    assert run("lexicon", "show", "quokka", "--json")["prior"] == 0.25
    assert "Nothing is known" in run("lexicon", "show", "quokka", "--in", "starter")


def test_a_lexicon_is_listed_disabled_enabled_and_removed(run, dump):
    def listed():
        return {each["name"]: each["enabled"] for each in run("lexicon", "list", "--json")}

    assert "Synced zoo: 4 posts, 2 tags." in run("lexicon", "sync", "zoo.jsonl")
    assert str(dump) in run("lexicon", "list")
    run("lexicon", "disable", "zoo")
    assert listed() == {"starter": True, "zoo": False}
    run("lexicon", "enable", "zoo")
    assert listed() == {"starter": True, "zoo": True}
    run("lexicon", "remove", "zoo")
    assert listed() == {"starter": True}
    assert "You have: starter." in run("lexicon", "remove", "zoo", status=1)
    assert "Disable it instead" in run("lexicon", "remove", "starter", status=1)


def test_sync_with_nothing_to_refresh_lists_the_known_sources(run):
    assert "stackexchange:cooking" in run("lexicon", "sync")


def test_one_failing_source_does_not_stop_the_others(run, dump, mine):
    run("lexicon", "sync", dump)
    run("lexicon", "sync", mine)
    dump.unlink()
    output = run("lexicon", "sync", status=1)
    assert "mine is up to date" in output
    assert "The previous zoo is kept" in output


def test_export_shows_what_it_holds_before_writing(run, mine, tmp_path):
    run("import", mine)
    assert "2 tags: bread, rust\n" in run("lexicon", "export", "--dry-run")
    assert not (tmp_path / "shared.folktag").exists()
    output = run("lexicon", "export", "--tag", "rust")
    assert output.index("1 tag: rust\n") < output.index("0 hosts") < output.index("Wrote")
    assert "Synced shared: 3 posts, 1 tag." in run("lexicon", "sync", "shared.folktag")


def test_on_a_terminal_export_writes_only_after_a_yes(run, mine, tmp_path, monkeypatch):
    run("import", mine)
    monkeypatch.setattr(lexicon_making, "_can_ask", lambda: True)
    run("lexicon", "export", input="n\n", status=1)
    assert not (tmp_path / "shared.folktag").exists()
    run("lexicon", "export", input="y\n")
    assert contents(tmp_path / "shared.folktag").tags == ["bread", "rust"]
