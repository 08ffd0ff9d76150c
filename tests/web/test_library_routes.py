import pytest

from folktag.engine import autotag
from folktag.suggest.question import Suggestion


@pytest.fixture(autouse=True)
def three_bookmarks(api):
    api.save("https://example.org/1", title="Lentil soup", tag_names=["recipe"])
    api.save("https://example.org/2", title="Leek soup", folders=[["Bookmarks bar", "Cooking"]])
    api.save("https://example.org/3", title="Tax forms", tag_names=["recipes"])


def ids(api, q="", shelf=""):
    page = api.get(f"/api/bookmarks/{shelf}", query_string={"q": q, "sort": "added_asc"})
    return [bookmark["id"] for bookmark in page["results"]]


def suggested(api, **page):
    question = {"url": "https://example.org/new", "title": "Onion soup"} | page
    return [one["tag"] for one in api.post("/api/suggest", question)["suggestions"]]


def test_all_matches_are_changed_and_undone_as_one(api):
    done = api.post("/api/bookmarks/bulk/", {"action": "archive", "q": "soup"})
    assert (done["count"], ids(api), ids(api, shelf="archived/")) == (2, [3], [1, 2])
    assert api.get("/api/facets/?archived=true")["tags"] == [{"name": "recipe", "count": 1}]
    assert api.get("/api/batches/")["results"][0]["id"] == done["batch"]
    assert api.post(f"/api/batches/{done['batch']}/undo/") == {"count": 2}
    assert ids(api) == [1, 2, 3]


def test_chosen_bookmarks_are_tagged(api):
    api.post("/api/bookmarks/bulk/", {"action": "tag", "ids": [2, 3, 99], "tags": ["to do"]})
    assert ids(api, '#"to do"') == [2, 3]


@pytest.mark.parametrize("selection", [{}, {"ids": [1], "q": ""}])
def test_a_bulk_change_needs_exactly_one_selection(api, selection):
    api.post("/api/bookmarks/bulk/", {"action": "delete", **selection}, status=400)


@pytest.mark.parametrize("q", ["#", "site:", "before:2020-13", "not", "-"])
def test_a_half_typed_query_never_selects_everything_for_a_bulk_change(api, q):
    api.post("/api/bookmarks/bulk/", {"action": "delete", "q": q}, status=400)
    assert ids(api) == [1, 2, 3]


def test_folders_are_previewed_and_turned_into_tags(api):
    preview = api.post("/api/folders/as-tags/", {"dry_run": True})
    assert preview == {"count": 1, "tags": [{"name": "Cooking", "count": 1}], "batch": None}
    assert ids(api, "#cooking") == []
    api.post("/api/folders/as-tags/")
    assert ids(api, "#cooking") == [2]


def test_a_proposed_merge_can_be_posted_back_and_ends_the_old_suggestion(api):
    (proposal,) = api.get("/api/tags/proposals/")["results"]
    assert api.post("/api/tags/merge/", proposal)["count"] == 1
    assert ids(api, "#recipe") == [1, 3]
    assert "recipes" not in suggested(api, title="Recipes for tax forms")


def test_a_dismissed_tag_is_not_suggested_until_it_is_allowed_again(api):
    api.post("/api/tags/dismiss/", {"name": "Onion"})
    assert api.get("/api/tags/dismissed/") == {"results": ["Onion"]}
    assert "onion" not in map(str.lower, suggested(api))
    api.post("/api/tags/dismiss/", {"name": "onion", "dismissed": False})
    assert "onion" in map(str.lower, suggested(api))


def test_a_suggestion_reflects_the_last_save_and_stores_nothing(api):
    api.save("https://example.org/4", title="Onion soup", tag_names=["Winter Food"])
    assert "Winter Food" in suggested(api, keywords="a, b", at="2030-01-01T00:00:00Z")
    assert "Winter Food" not in suggested(api, tags=["winter food"])
    assert api.get("/api/status/")["bookmarks"] == 4
    assert "ranker" in api.post("/api/suggest", {"url": "", "ranker": "x"}, status=400)["detail"]


def test_folders_are_suggested_on_request(api):
    answer = api.post(
        "/api/suggest", {"url": "https://a.example", "title": "Leek", "folders": True}
    )
    assert answer["folders"][0]["path"] == ["Bookmarks bar", "Cooking"]


def test_the_backlog_is_previewed_in_steps_and_accepted_as_one(api, monkeypatch):
    def suggest(question):
        return [Suggestion(tag, 0.5, "", False, tag == "soup") for tag in question.title.split()]

    monkeypatch.setattr(api.suggester, "suggest", suggest)
    api.save("https://example.org/4", title="Nothing certain")
    api.save("https://example.org/5", title="Archived soup", is_archived=True)
    api.save("https://example.org/6", title="Pea soup", tag_names=["soup"])
    api.patch("/api/bookmarks/6/", {"tag_names": []})
    first = api.get("/api/autotag/?limit=2")
    assert [(one["id"], one["tags"]) for one in first["results"]] == [(2, ["soup"])]
    assert (first["next"], first["remaining"]) == (4, 1)
    assert api.get("/api/autotag/?after=4") == {"results": [], "next": None, "remaining": 0}
    assert [one._asdict() for one in autotag.proposals(api.db, api.suggester)] == first["results"]

    batch = api.post("/api/autotag/", {"items": first["results"]})["batch"]
    assert api.get("/api/bookmarks/2/")["auto_tag_names"] == ["soup"]
    api.post(f"/api/batches/{batch}/undo/")
    assert ids(api, "#soup") == []


def test_settings_change_one_at_a_time(api):
    changed = api.patch("/api/settings/", {"download_model": False})
    assert changed == {"download_model": False, "tags_hold_spaces": False}
    assert "colour" in api.patch("/api/settings/", {"colour": True}, status=400)["detail"]
