"""Pairing, and what the popup does when the port isn't answered by its own server."""

import json
import socket

from selenium.webdriver import Keys

from support.browser.popup import CHIPS, FIELD, save, settle
from support.browser.scene import saved
from support.browser.stranger import stranger
from support.server import folktag

PAIR = "[data-state=unpaired] button"


def unpair(browser):
    browser.extension("await chrome.storage.local.remove('token')")


def test_pairing_outlives_the_popup_closing(browser, server, article):
    unpair(browser)
    browser.open(article)
    popup = browser.popup()
    popup.wait(PAIR)
    assert popup.accessibility_problems() == []
    popup.click(PAIR)
    code = popup.text(".pairing-code")
    assert popup.accessibility_problems() == []
    browser.close_popup()
    assert browser.popup().text(".pairing-code") == code
    browser.close_popup()

    folktag(server.home, "pair", code.replace(" ", ""))
    popup = browser.popup()
    assert "sqlite" in settle(popup)
    popup.press("paired ")
    save(popup)
    assert saved(server, article)["tag_names"] == ["paired"]


def test_a_revoked_browser_pairs_again_while_the_popup_is_open(browser, server, article):
    for token in server.call("GET", "/api/tokens/")["results"]:
        if not token["current"]:
            server.call("DELETE", f"/api/tokens/{token['id']}/")
    browser.open(article)
    popup = browser.popup()
    popup.wait("[data-state=unpaired]", "doesn’t know this browser")
    popup.click(PAIR)
    folktag(server.home, "pair", popup.text(".pairing-code").replace(" ", ""))
    assert "sqlite" in settle(popup)


def test_another_program_on_the_port_gets_no_token_and_no_page(browser, server, article):
    def relay(path, body):
        """Even the real server's proof is no good, since it is for another port."""
        return server.call("POST", path, json.loads(body))

    with stranger(relay) as other:
        browser.store(port=other.port)
        browser.open(article)
        popup = browser.popup()
        popup.wait("[data-state=impostor]")
        save(popup)
        assert {path for path, _, _ in other.received} == {"/api/hello/"}
        assert browser.stored("token")["token"] not in str(other.received)
        assert "localhost" not in str(other.received)

        popup = browser.popup()
        popup.wait("[data-state=impostor]")
        popup.run("document.querySelector('[name=port]').value = args[0]", server.port)
        popup.type("[name=port]", Keys.ENTER)
        assert "sqlite" in settle(popup)


def test_a_stopped_server_is_named_and_tried_again(browser, server, article):
    server.stop()
    browser.open(article)
    popup = browser.popup()
    popup.wait("[data-state=offline]", "folktag serve")
    popup.press("typed ")
    assert popup.accessibility_problems() == []
    server.start()
    popup.click("[data-state=offline] button")
    assert "sqlite" in settle(popup)
    assert popup.texts(CHIPS) == ["typed"]


def test_a_server_that_never_answers_leaves_the_popup_usable(browser, site):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        browser.store(port=silent.getsockname()[1])
        browser.open(f"{site}/bread")
        popup = browser.popup()
        popup.press("bread ")
        assert popup.texts(CHIPS) == ["bread"]
        assert popup.text("#title") == "Sourdough bread recipes"
        save(popup)
        assert "bread" in str(browser.stored("outbox:"))
        unpair(browser)


def test_typing_before_a_saved_page_arrives_erases_nothing(browser, server, article):
    server.call("POST", "/api/bookmarks/", {"url": article, "tag_names": ["old"], "notes": "Old"})
    server.stop()
    browser.open(article)
    popup = browser.popup()
    popup.type("#notes", "New")
    popup.type(FIELD, "new ")
    server.start()
    popup.click("[data-state=offline] button")
    settle(popup)
    assert (popup.texts(CHIPS), popup.text("#notes")) == (["old", "new"], "Old\n\nNew")
