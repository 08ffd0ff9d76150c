"""Saves that the server can't take wait in the browser, and arrive exactly once."""

from contextlib import closing

from selenium.webdriver import Keys

from folktag.store.database import connect, transaction
from support.browser.popup import CHIPS, FIELD, browser_copies, open_popup, save, settle
from support.browser.scene import saved, wait_saved
from support.server import wait_until


def flush(browser):
    browser.extension("await chrome.runtime.sendMessage({name: 'flush', values: []})")


def save_offline(browser, url, tags):
    browser.open(url)
    popup = browser.popup()
    popup.wait("[data-state=offline]")
    popup.press(tags)
    save(popup)


def badge(browser):
    return browser.extension("return chrome.action.getBadgeText({})")


def test_a_server_killed_mid_save_gets_it_after_a_browser_restart(browser, server, article):
    popup = open_popup(browser, article)
    popup.press("survivor ")
    # With the write lock held here, the save is still inside the server when that is killed.
    with closing(connect(server.home)) as db, transaction(db):
        save(popup)
        server.stop(kill=True)
    wait_until(lambda: badge(browser) == "1")
    assert len(browser_copies(browser, article)) == 1

    browser.quit()
    try:
        server.start()
        assert saved(server, article) is None
    finally:
        browser.start()
    wait_saved(server, article, tag_names=["survivor"])
    wait_until(lambda: not browser.stored("outbox:") and badge(browser) == "")
    assert server.call("GET", "/api/status/")["suggestions"]["saves"] == 1


def test_the_outbox_is_sent_by_itself_and_a_repeat_changes_nothing(browser, server, article):
    server.stop()
    save_offline(browser, article, "once ")
    waiting = browser.stored("outbox:")
    server.start()
    assert browser.extension("return chrome.alarms.get('outbox')")["periodInMinutes"] == 0.5
    browser.extension("await chrome.alarms.create('outbox', {when: Date.now()})")
    bookmark = wait_saved(server, article, tag_names=["once"])
    wait_until(lambda: not browser.stored("outbox:"))
    server.call("PATCH", f"/api/bookmarks/{bookmark['id']}/", {"tag_names": ["edited"]})

    # As if the answer had been lost.
    browser.store(**waiting)
    flush(browser)
    assert browser.stored("outbox:") == {}
    assert saved(server, article)["tag_names"] == ["edited"]


def test_a_late_save_does_not_bring_back_what_was_deleted_since(browser, server, article):
    bookmark = server.call("POST", "/api/bookmarks/", {"url": article})
    server.stop()
    save_offline(browser, article, "late ")
    token = browser.stored("token")
    browser.extension("await chrome.storage.local.remove('token')")
    server.start()
    server.call("DELETE", f"/api/bookmarks/{bookmark['id']}/")
    browser.store(**token)
    wait_until(lambda: not browser.stored("outbox:"))
    assert saved(server, article) is None


def test_a_waiting_save_shows_when_the_popup_opens_again(browser, server, article):
    server.stop()
    save_offline(browser, article, "kept mistake ")
    popup = browser.popup()
    popup.wait("#state", "Waiting")
    assert popup.texts(CHIPS) == ["kept", "mistake"]
    popup.press(Keys.BACKSPACE)
    save(popup)
    server.start()
    flush(browser)
    assert saved(server, article)["tag_names"] == ["kept"]


def test_a_save_refused_later_can_be_mended(browser, server, site, article):
    server.stop()
    save_offline(browser, f"{site}/bread", "good " + "x" * 1001 + " ")
    server.start()
    flush(browser)
    popup = open_popup(browser, article)
    popup.wait("#notices .error", "tag_names")
    assert popup.accessibility_problems() == []
    popup.closing(popup.click, "#notices .error button")

    form = browser.find_view("popup.html#")
    form.wait("[data-state=failed]", "tags")
    form.type(FIELD, Keys.BACKSPACE)
    settle(form)
    save(form)
    wait_saved(server, f"{site}/bread", tag_names=["good"])
    assert browser.stored("refused:") == {}
