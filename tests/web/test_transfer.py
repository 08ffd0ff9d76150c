import pytest

from folktag.web import transfer

TABLE = b"url,title,folder,date\nhttps://a.example/,=1+1,Dev,soon\n,Lost,,\n"


def upload(api, content, query="", status=200):
    path = f"/api/import/?name=links.csv&{query}"
    return api.post(path, data=content, content_type="application/octet-stream", status=status)


def test_an_upload_can_be_previewed_imported_and_undone(api):
    preview = upload(api, TABLE, "dry_run=1")
    assert preview == {
        "added": 1,
        "merged": 0,
        "unchanged": 0,
        "batch": None,
        "skipped": [{"place": "line 3", "reason": '"Lost" has no address'}],
        "notices": ['line 2: "soon" is not one definite date, so none was set'],
    }
    assert api.get("/api/bookmarks/")["count"] == 0
    batch = upload(api, TABLE, "folders_as_tags=1")["batch"]
    assert api.get("/api/bookmarks/")["results"][0]["tag_names"] == ["Dev"]
    assert api.post(f"/api/batches/{batch}/undo/") == {"count": 1}


def test_a_bad_upload_is_named_by_its_own_name(api):
    assert upload(api, b"", status=400) == {"detail": "Can't import links.csv. It is empty."}


def test_an_upload_may_be_larger_than_other_bodies_but_not_than_the_limit(api, monkeypatch):
    assert upload(api, TABLE + b" " * 3_000_000)["added"] == 1
    monkeypatch.setattr(transfer, "MAX_BYTES", 10)
    assert "1 GB" in upload(api, TABLE, status=413)["detail"]


@pytest.mark.parametrize("format_", ["json", "html", "csv"])
def test_an_export_is_a_download_that_imports_as_unchanged(api, format_):
    api.save("https://a.example/", title="Über", tag_names=["two words"])
    response = api.send("GET", f"/api/export/?format={format_}")
    assert response.headers["Content-Disposition"].startswith("attachment; filename=folktag-")
    assert upload(api, response.data)["unchanged"] == 1


def test_a_browser_tree_is_imported_and_then_followed(api):
    page = {
        "url": "https://a.example/",
        "title": None,
        "folders": [["Bar"]],
        "tags": ["a"],
        "added": 9.5,
    }
    first = api.post("/api/import/browser/", {"source": "s", "bookmarks": [page, {"url": ""}]})
    assert (first["added"], first["skipped"]) == (1, [{"place": "entry 2", "reason": "no address"}])
    [saved] = api.get("/api/bookmarks/")["results"]
    assert (saved["folders"], saved["date_added"]) == ([["Bar"]], "1970-01-01T00:00:09Z")
    removal = {"source": "s", "bookmarks": [], "urls": [page["url"]]}
    assert api.post("/api/import/browser/", removal)["archived"] == 1


def test_a_malformed_tree_names_the_field(api):
    tree = {"source": "s", "bookmarks": [{"url": "x:y", "folders": ["flat"]}]}
    assert "bookmarks[0].folders[0]" in api.post("/api/import/browser/", tree, status=400)["detail"]


def test_a_backup_is_taken_and_listed(api):
    made = api.post("/api/backups/", status=201)
    assert made["reason"] == "manual"
    assert api.get("/api/backups/") == {"results": [made]}
