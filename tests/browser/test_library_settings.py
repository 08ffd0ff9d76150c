import json

from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from support.library import Library
from support.server import wait_until


def test_settings_backups_and_revoking_reach_the_server(browser, server):
    library = Library(browser, server, "settings")
    library.wait(".model", "switched off")
    library.wait(".card", "Also save to the browser’s bookmarks")
    library.is_accessible()

    library.choose("My tags hold spaces")
    wait_until(lambda: server.call("GET", "/api/settings/")["tags_hold_spaces"])
    library.choose("Back up now")
    library.wait(".entry", "Made by you")
    assert "manual" in [
        backup["reason"] for backup in server.call("GET", "/api/backups/")["results"]
    ]

    library.choose("Revoke Test browser")
    library.wait("dialog", "This page loses access")
    library.choose("Revoke")
    library.wait(".connection", "Pair this browser")
    assert library.texts("#view h1") == []
    assert [token["current"] for token in server.call("GET", "/api/tokens/")["results"]] == [True]


def test_a_lexicon_is_synced_after_its_licence_is_shown(browser, server, tmp_path):
    posts = [
        {"user": f"u{n}", "url": f"https://{n}.example/", "title": "Zither", "tags": ["strings"]}
        for n in range(9)
    ]
    dump = tmp_path / "players.jsonl"
    dump.write_text("\n".join(map(json.dumps, posts)), encoding="utf-8")
    library = Library(browser, server, "settings", "served")

    def lexicons():
        return {
            one["name"]: one["enabled"] for one in server.call("GET", "/api/lexicons/")["results"]
        }

    def sync(source):
        library.choose("Add a lexicon")
        library.wait(".licence", server.call("GET", "/api/lexicons/")["known"][0]["licence"])
        Select(library.driver.find_element("css selector", "dialog select")).select_by_value("")
        library.type("dialog [name=source]", str(source))
        library.wait(".licence", "whoever published it")
        library.keys(Keys.ENTER)
        library.wait_gone("dialog")

    sync(tmp_path / "missing.jsonl")
    library.wait(".card .error", "missing.jsonl")
    sync(dump)
    library.wait(".entry", "from 9 posts")
    library.is_accessible()
    library.choose("Use starter")
    wait_until(lambda: lexicons() == {"starter": False, "players": True})
    library.choose("Remove players")
    library.choose("Remove")
    wait_until(lambda: lexicons() == {"starter": False})
