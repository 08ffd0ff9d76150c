"""What only real keys and clicks reach: the shortcut, the star, menus and the address bar."""

import pytest
from selenium.webdriver import Keys

from support.browser import scene
from support.browser.popup import CHIPS, FIELD, NAMES, browser_copies, save, settle
from support.browser.scene import saved, wait_saved
from support.browser.stranger import stranger
from support.server import wait_until


@pytest.fixture
def page(desktop, screen, article):
    page = desktop.open(article)
    screen.wait_for_title(scene.TITLE)
    page.click("h1")
    page.until("return document.hasFocus()")
    return page


def press_star(desktop, screen, page):
    screen.press("ctrl+d")
    if desktop.name == "firefox":
        wait_until(lambda: desktop.privileged("return StarUI.panel.state === 'open'"))
    else:
        wait_until(lambda: desktop.stored("starred:"))
        page.until("return !document.hasFocus()")


def choose_from_menu(desktop, screen, page, css, label, places_from_end):
    windows = screen.visible_windows()
    screen.right_click(page, css)
    if desktop.name == "chromium":
        wait_until(lambda: screen.visible_windows() - windows, "the menu")
        screen.press(*["Up"] * places_from_end, "Return")
        return
    wait_until(
        lambda: desktop.privileged(
            """const menu = document.getElementById("contentAreaContextMenu");
               const item = [...menu.children].find((child) => child.label === args[0]);
               if (menu.state !== "open" || !item) return false;
               menu.activateItem(item);
               return true;""",
            label,
        ),
        label,
    )


def test_a_save_is_the_shortcut_and_two_keys(desktop, screen, server, page, article):
    screen.press("alt+shift+d")
    popup = desktop.wait_for_popup()
    offered = settle(popup)
    popup.until("return document.hasFocus()")
    screen.press("alt+3", "Return")
    wait_saved(server, article, tag_names=[offered[2]], description=scene.DESCRIPTION)
    wait_until(lambda: not popup.is_open())


def test_the_star_saves_and_then_offers_tags(desktop, screen, server, page, article):
    press_star(desktop, screen, page)
    assert desktop.find_popup() is None
    screen.press("ctrl+a")
    screen.type("SQLite search, my way")
    screen.press("Return")

    popup = desktop.wait_for_popup()
    wait_saved(server, article, title="SQLite search, my way")
    assert "sqlite" in settle(popup)
    assert popup.text("#title") == "SQLite search, my way"
    popup.type(FIELD, "starred ")
    save(popup)
    assert wait_saved(server, article, tag_names=["starred"])["folders"]
    [copy] = browser_copies(desktop, article)

    desktop.extension("await chrome.bookmarks.remove(args[0])", copy["id"])
    wait_saved(server, article, is_archived=True, tag_names=["starred"])


@pytest.mark.parametrize("known", [False, True], ids=["new page", "page in Folktag only"])
def test_a_cancelled_star_changes_nothing(desktop, screen, server, page, article, known):
    before = server.call("POST", "/api/bookmarks/", {"url": article}) if known else None
    desktop.store(catchUp=True)
    press_star(desktop, screen, page)
    if desktop.name == "firefox":
        screen.press("Escape")
    else:
        screen.press("Tab", "Tab", "space")
    page.until("return document.hasFocus()")
    wait_until(lambda: not browser_copies(desktop, article))
    wait_until(lambda: not desktop.stored("starred:"))
    # Changes reach the server in order, so whatever the star sent is there before this is.
    desktop.extension("await chrome.bookmarks.create({url: 'ftp://later.example/'})")
    wait_saved(server, "ftp://later.example/")
    assert desktop.find_popup() is None
    assert saved(server, article) == before


def test_leaving_the_tab_saves_the_star_and_leaves_a_badge(desktop, screen, server, page, article):
    [tab] = desktop.extension("return chrome.tabs.query({active: true})")
    if desktop.name == "firefox":
        # The bookmark is made as the dialog closes; the confirmation then keeps the popup away.
        desktop.privileged(
            "Services.prefs.setIntPref('browser.bookmarks.editDialog.confirmationHintShowCount', 0)"
        )
    press_star(desktop, screen, page)
    if desktop.name == "firefox":
        screen.press("Return")
        wait_until(lambda: desktop.stored("starred:"))
    desktop.extension("await chrome.tabs.create({url: 'about:blank'})")
    wait_saved(server, article)
    badge = "return chrome.action.getBadgeText({tabId: args[0]})"
    assert desktop.extension(badge, tab["id"]) == "tag"

    desktop.extension("await chrome.tabs.update(args[0], {active: true})", tab["id"])
    settle(desktop.popup())
    assert desktop.extension(badge, tab["id"]) == ""


def test_the_menu_saves_a_page(desktop, screen, server, page, article):
    choose_from_menu(desktop, screen, page, "#quote", "Save page to Folktag", 3)
    popup = desktop.wait_for_popup()
    settle(popup)
    save(popup)
    wait_saved(server, article, title=scene.TITLE, description=scene.DESCRIPTION, notes="")


def test_the_menu_saves_a_link_and_not_its_page(desktop, screen, server, page, site, article):
    choose_from_menu(desktop, screen, page, "#link", "Save link to Folktag", 2)
    popup = desktop.wait_for_popup()
    assert "baking" in settle(popup)
    assert popup.text("#title") == "Baking sourdough bread"
    save(popup)
    wait_saved(server, f"{site}/bread", title="Baking sourdough bread", description="")
    assert saved(server, article) is None


def test_a_selection_is_added_to_the_note(desktop, screen, server, page, article):
    server.call("POST", "/api/bookmarks/", {"url": article, "notes": "Earlier"})
    page.run("getSelection().selectAllChildren(document.querySelector('#quote'))")
    choose_from_menu(desktop, screen, page, "#quote", "Save to Folktag with this as the note", 2)
    popup = desktop.wait_for_popup()
    settle(popup)
    save(popup)
    wait_saved(server, article, notes="Earlier\n\nAn index makes every query fast.")


def test_the_address_bar_searches_the_library(desktop, screen, server, page, site):
    bookmark = {"url": f"{site}/hostile", "title": f"Marmalade {scene.HOSTILE}"}
    server.call("POST", "/api/bookmarks/", bookmark)

    def search(words):
        screen.press("ctrl+l")
        screen.type(f"ft {words}")

    search("marmalade")
    screen.press("Return")
    desktop.find_view("library.html#q=marmalade").wait("body", "Marmalade")

    def first_result_opens():
        # Nothing tells when the browser has drawn its list, so a try that came early is repeated.
        search("marmal")
        screen.xdotool("key", "--delay", 1000, "Shift_L", "Down", "Return")
        return page.driver.current_url == bookmark["url"]

    wait_until(first_result_opens)


def test_a_private_window_sends_nothing_until_the_save(desktop, screen, server, article):
    with stranger(lambda *_: {}) as listener:
        desktop.store(port=listener.port)
        desktop.extension("await chrome.windows.create({incognito: true, url: args[0]})", article)
        screen.wait_for_title(scene.TITLE)
        screen.press("alt+shift+d")
        popup = desktop.wait_for_popup()
        popup.wait(".instead", "Private window")
        popup.type(FIELD, "secret ")
        assert popup.texts(CHIPS) == ["secret"]
        assert popup.texts(NAMES) == []
        assert article not in str(desktop.stored(""))
        assert listener.received == []
    desktop.store(port=server.port)
    save(popup)
    wait_saved(server, article, tag_names=["secret"], private=True)


def allow_tabs(desktop, screen, form):
    def granted():
        if form.texts("#allow") and form.run("return document.hasFocus()"):
            form.click("#allow")
        if desktop.name == "chromium" and not form.run("return document.hasFocus()"):
            # Chromium's question ignores keys for its first moments.
            screen.xdotool("key", "--delay", 1000, "Shift_L", "Tab", "space")
        return form.texts(".tab")

    form.wait("#allow")
    wait_until(granted, "the permission")


def test_all_tabs_are_saved_with_tags_for_each(desktop, screen, server, page, site, article):
    for path in ("bread", "hostile", "article", "repo/"):
        desktop.open(f"{site}/{path}")
    popup = desktop.popup()
    popup.closing(popup.click, "#all-tabs")
    form = desktop.find_view("tabs.html")
    allow_tabs(desktop, screen, form)
    form.wait(".tab:last-child .suggestion .name")
    titles = [scene.TITLE, "Sourdough bread recipes", scene.HOSTILE, "A repository"]
    assert form.texts(".tab strong") == titles
    assert form.accessibility_problems() == []

    confident = form.texts(".tab:nth-child(1) .confident .name")
    form.click("#accept")
    form.type(".tab:nth-child(2) [role=combobox]", "weekend ", Keys.ENTER)
    assert form.run("return document.activeElement.matches('.tab:nth-child(3) input')")
    form.click(".tab:nth-child(4) [type=checkbox]")
    form.type("#for-all input", "project")
    assert form.text("#save") == "Save 3 tabs"
    form.click("#save")
    form.wait("#message", "Saved 3 tabs")

    assert set(wait_saved(server, article)["tag_names"]) == {*confident, "project"}
    assert {"weekend", "project"} <= set(wait_saved(server, f"{site}/bread")["tag_names"])
    assert wait_saved(server, f"{site}/hostile")["title"] == scene.HOSTILE
    assert saved(server, f"{site}/repo/") is None
    assert len(browser_copies(desktop, f"{site}/bread")) == 1
