import pytest


@pytest.fixture
def counts(run):
    for number, tags in enumerate([["recipe", "misc"], ["recipes"], ["recipes", "js"]]):
        run("add", f"https://a.example/{number}", *tags, "--title", "Soup")
    return lambda: {tag["name"]: tag["count"] for tag in run("tags", "--json")}


def test_a_proposed_merge_can_be_made_and_undone(run, counts):
    before = counts()
    (proposal,) = run("tags", "similar", "--json")
    merged = run("tags", "merge", *proposal["sources"], "--into", proposal["target"], "--json")
    assert counts() == {"recipes": 3, "js": 1, "misc": 1}
    run("undo", merged["batch"])
    assert counts() == before
    assert run("undo", "--list", "--json")[0]["undone"]


def test_tags_are_renamed_and_deleted(run, counts):
    run("tags", "rename", "js", "JavaScript")
    run("tags", "delete", "misc", "recipe")
    assert counts() == {"recipes": 2, "JavaScript": 1}
    assert "no tag called" in run("tags", "delete", "misc", status=1)


def test_a_dismissed_tag_is_not_suggested_until_allowed(run, counts):
    ask = ["suggest", "https://a.example/new", "--title", "Soup"]
    assert run("tags", "dismiss", "recipes", "--json") == ["recipes"]
    assert "recipes" not in [found["tag"] for found in run(*ask, "--json")["suggestions"]]
    run("tags", "dismiss", "recipes", "--allow")
    assert "recipes" in [found["tag"] for found in run(*ask, "--json")["suggestions"]]


@pytest.fixture
def habit(run):
    for number in range(25):
        run("add", f"https://rust.example/{number}", "rust", "--title", f"Rust weekly {number}")


def test_autotag_only_previews_until_told(run, habit):
    url = run("add", "https://rust.example/next", "--title", "Rust weekly 26", "--json")["url"]
    assert "Nothing was changed" in run("autotag")
    assert run("autotag", "--yes", "--dry-run", "--json")["results"][0]["tags"] == ["rust"]
    assert run("edit", url, "--json")["tag_names"] == []
    assert run("autotag", "--yes", "--json")["count"] == 1
    assert run("edit", url, "--json")["auto_tag_names"] == ["rust"]
    run("undo")
    assert run("edit", url, "--json")["tag_names"] == []


def test_tags_taken_unseen_are_marked_until_chosen(run, habit):
    added = run("add", "https://rust.example/next", "--title", "Rust weekly", "--auto", "--json")
    assert added["tag_names"] == added["auto_tag_names"] == ["rust"]
    assert run("edit", added["id"], "--tag", "rust", "--json")["auto_tag_names"] == []


def test_a_setting_is_changed_and_reset(run):
    assert run("settings", "download_model", "false", "--json") == {"download_model": False}
    assert run("settings", "--json")["download_model"] is False
    assert run("settings", "download_model", "default", "--json") == {"download_model": True}
