"""The popup as the server serves it, which is what the bookmarklet opens."""

from urllib.parse import urlencode

from support.browser import scene
from support.browser.popup import CHIPS, FIELD, settle
from support.browser.scene import saved, wait_saved
from support.server import folktag


def open_form(browser, server, paired=True, **fields):
    path = f"extension/popup/popup.html#{urlencode(fields)}"
    return browser.open_served(server, path, paired)


def test_nothing_is_saved_until_the_person_confirms(browser, server, article):
    form = open_form(browser, server, False, url=article, title=scene.TITLE, selection="A quote")
    form.click("[data-state=unpaired] button")
    folktag(server.home, "pair", form.text(".pairing-code").replace(" ", ""))
    first = settle(form)[0]
    form.click(".suggestion")
    assert form.text("#notes") == "A quote"
    assert form.accessibility_problems() == []
    assert saved(server, article) is None

    form.click("#save")
    wait_saved(server, article, title=scene.TITLE, notes="A quote", tag_names=[first])


def test_a_failed_save_keeps_the_form_and_its_draft(browser, server, article):
    form = open_form(browser, server, url=article, title=scene.HOSTILE)
    settle(form)
    form.type(FIELD, "patient ")
    server.stop()
    form.click("#save")
    form.wait("#error", "folktag serve")
    server.start()
    form.driver.refresh()
    settle(form)
    assert form.texts(CHIPS) == ["patient"]
    assert form.run("return document.querySelectorAll('img[src=x], b').length") == 0
    form.click("#save")
    wait_saved(server, article, title=scene.HOSTILE, tag_names=["patient"])


def test_a_script_address_is_refused_and_is_no_link(browser, server):
    form = open_form(browser, server, url="javascript:alert(1)", title="Press me")
    assert form.text("#outcome h2") == "This page can’t be bookmarked"
    assert form.texts("a, #save") == []
