import sqlite3
from contextlib import closing

import pytest

from folktag.store import bookmarks, database
from folktag.store.database import connect, path_in, transaction
from folktag.web import context
from support.server import running_server

URL = "https://example.org/secret-page"


@pytest.mark.parametrize(
    "data",
    [
        b"{",
        b"[]",
        b"null",
        b"\xff",
        b'{"url": "a:\xff"}',
        b'{"url": "a:\\ud800"}',
        b'{"x":' * 200_000,
    ],
    ids=range(7),
)
def test_a_body_that_is_not_a_json_object_is_refused(api, data):
    api.post("/api/bookmarks/", data=data, content_type="application/json", status=400)


def test_a_form_post_is_refused(api):
    refusal = api.post(
        "/api/pair/", data='{"id": "", "name": ""}', content_type="text/plain", status=415
    )
    assert "application/json" in refusal["detail"]


def test_an_oversized_body_is_refused(api):
    refusal = api.post("/api/bookmarks/", {"url": URL, "notes": "x" * (2 << 20)}, status=413)
    assert "2 MB" in refusal["detail"]


def test_unknown_paths_and_methods_are_answered_in_json(api):
    assert api.get("/api/bookmarks/" + "9" * 5000, status=404)["detail"]
    assert "POST" in api.send("GET", "/api/suggest/").headers["Allow"]


def test_a_save_that_meets_a_long_write_is_told_to_retry_while_reads_go_on(api, monkeypatch):
    monkeypatch.setattr(context, "LOCK_PATIENCE", 0)
    with transaction(api.db):
        response = api.send("POST", "/api/bookmarks/", {"url": URL})
        assert (response.status_code, response.headers["Retry-After"]) == (503, "2")
        api.get("/api/bookmarks/")
    api.save(URL)


def test_a_full_disk_is_named(api, monkeypatch):
    def cramped(*arguments):
        db = connect(*arguments)
        db.execute("PRAGMA max_page_count = 1")
        return db

    monkeypatch.setattr(database, "connect", cramped)
    refusal = api.post("/api/bookmarks/", {"url": URL, "notes": "word " * 50_000}, status=507)
    assert "disk is full" in refusal["detail"]


def test_damage_found_while_reading_is_named(api, home):
    api.save(URL)
    api.db.execute("UPDATE search_data SET block = x'ffffffffffff' WHERE id > 10")
    assert "folktag restore" in api.get("/api/bookmarks/?q=secret", status=507)["detail"]


def test_a_fault_is_logged_without_the_page(api, monkeypatch, caplog):
    monkeypatch.setattr(bookmarks, "find", lambda db, url: {}[url])
    api.get("/api/bookmarks/check/", query_string={"url": URL}, status=500)
    assert "KeyError" in caplog.text and "secret-page" not in caplog.text


def test_an_acknowledged_save_survives_a_kill_and_is_not_logged(home):
    with running_server(home) as server:
        server.call("POST", "/api/bookmarks/", {"url": URL})
        server.call("GET", f"/api/bookmarks/check/?url={URL}")
        server.stop(kill=True)
        assert "secret-page" not in server.log and server.token not in server.log
    with closing(sqlite3.connect(path_in(home))) as db:
        assert bookmarks.find(db, URL)
