import pytest

from support.api import ORIGIN

URL = "https://example.org/a"


def test_a_bookmark_is_saved_read_edited_and_deleted(api):
    saved = api.save(URL, title="A", tag_names=["x"], folders=[["F"]], date_added="2020-01-02")
    assert saved["date_added"] == "2020-01-02T00:00:00Z"
    assert api.get("/api/bookmarks/1") == saved
    patched = api.patch("/api/bookmarks/1", {"tag_names": ["y"], "notes": "N", "title": None})
    assert (patched["title"], patched["notes"], patched["tag_names"]) == ("A", "N", ["y"])
    put = api.put("/api/bookmarks/1/", patched | {"url": URL + "2", "title": "", "folders": []})
    assert (put["url"], put["title"], put["folders"]) == (URL + "2", "", [])
    api.delete("/api/bookmarks/1", status=204)
    api.get("/api/bookmarks/1", status=404)


def test_posting_a_saved_page_with_a_clients_defaults_erases_nothing(api):
    saved = api.save(URL, title="A", notes="N", tag_names=["x"], unread=True, private=True)
    blanks = {"title": "", "notes": "", "tag_names": [], "unread": False, "private": False}
    assert api.post("/api/bookmarks/?disable_scraping", {"url": URL, **blanks}) == saved


def test_the_popup_can_replace_what_it_shows(api):
    api.save(URL, title="A", description="D", notes="N", tag_names=["x", "y"], private=True)
    edited = api.save(URL, title="B", notes="", private=False, removed_tags=["X"], replace=True)
    fields = ("title", "description", "notes", "tag_names", "private")
    assert [edited[name] for name in fields] == ["B", "D", "", ["y"], False]


def test_a_page_leaves_the_archive_only_if_the_save_says_so(api):
    api.save(URL, is_archived=True)
    assert api.save(URL)["is_archived"]
    assert not api.save(URL, is_archived=False)["is_archived"]


def test_a_repeated_request_changes_nothing(api):
    request = {"url": URL, "tag_names": ["x", "y"], "request_id": "r1", "suggested": ["X", "z"]}
    api.post("/api/bookmarks/", request)
    api.patch("/api/bookmarks/1/", {"tag_names": []})
    assert api.post("/api/bookmarks/", request)["tag_names"] == []
    assert api.get("/api/status/")["suggestions"] == {"saves": 1, "chosen": 2, "taken": 1}
    api.delete("/api/bookmarks/1/")
    assert api.post("/api/bookmarks/", request, status=200) == {"skipped": "deleted"}


def test_tags_picked_while_editing_count_towards_the_taken_rate(api):
    api.save(URL, tag_names=["old"])
    api.patch("/api/bookmarks/1/", {"tag_names": ["old", "x"], "suggested": ["x", "y"]})
    assert api.get("/api/status/")["suggestions"] == {"saves": 1, "chosen": 1, "taken": 1}


def test_a_late_save_of_a_deleted_page_is_skipped(api):
    api.delete(f"/api/bookmarks/{api.save(URL)['id']}/")
    late = {"url": URL, "saved_at": "2020-01-01T00:00:00.250Z"}
    assert api.post("/api/bookmarks/", late, status=200) == {"skipped": "deleted"}
    assert api.get("/api/bookmarks/")["count"] == 0


def test_check_echoes_the_address_and_finds_its_bookmark(api):
    saved = api.save(URL)
    answer = api.get("/api/bookmarks/check", query_string={"url": URL + "?utm_source=x"})
    assert (answer["bookmark"], answer["metadata"]["url"]) == (saved, URL + "?utm_source=x")
    assert api.get("/api/bookmarks/check/", query_string={"url": URL + "b"})["bookmark"] is None


def test_following_next_visits_every_match_once(api):
    for number in range(6):
        api.save(f"{URL}{number}", tag_names=["c++"] if number else [], shared=number == 3)
    seen, link = [], "/api/bookmarks/?q=%23c%2B%2B&limit=2"
    while link:
        page = api.get(link.removeprefix(ORIGIN))
        assert (page["count"], page["previous"] is None) == (5, not seen)
        seen += [bookmark["id"] for bookmark in page["results"]]
        link = page["next"]
    assert seen == [6, 5, 4, 3, 2]
    assert [one["id"] for one in api.get("/api/bookmarks/shared/")["results"]] == [4]


def test_thousands_of_tags_are_all_listed(api):
    for start in range(0, 6000, 1000):
        api.save(URL, tag_names=[f"t{number}" for number in range(start, start + 1000)])
    listed = api.client.get(
        "/api/tags/?limit=10000", headers={"Authorization": f"Token {api.token}"}
    )
    assert len({tag["name"] for tag in listed.json["results"]}) == 6000


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"url": 5}, "url"),
        ({"url": "example.org"}, "url"),
        ({"title": ["a"]}, "title"),
        ({"title": "a" * 100_001}, "title"),
        ({"tag_names": "a b"}, "tag_names"),
        ({"tag_names": ["a"] * 1001}, "tag_names"),
        ({"folders": [["a"] * 201]}, "folders"),
        ({"unread": "yes"}, "unread"),
        ({"date_added": "yesterday"}, "date_added"),
        ({"date_added": "0001-01-01T00:00:00+10:00"}, "date_added"),
        ({"saved_at": ""}, "saved_at"),
    ],
)
def test_a_wrong_field_is_named(api, fields, named):
    assert named in api.post("/api/bookmarks/", {"url": URL} | fields, status=400)["detail"]
    assert api.get("/api/bookmarks/")["count"] == 0


@pytest.mark.parametrize("query", ["limit=-1", "limit=x", "offset=" + "9" * 30, "sort=best"])
def test_a_wrong_parameter_is_named(api, query):
    assert query.partition("=")[0] in api.get(f"/api/bookmarks/?{query}", status=400)["detail"]
