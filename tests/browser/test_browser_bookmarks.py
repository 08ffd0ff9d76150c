"""Importing the browser's own bookmarks, and following them afterwards."""

from datetime import UTC, datetime

from selenium.webdriver import Keys

from support.browser import scene
from support.browser.popup import browser_copies, open_popup, save
from support.browser.scene import saved, wait_saved
from support.server import folktag, wait_until

ONE, TWO, THREE = (f"https://{name}.example/" for name in ("one", "two", "three"))
TAGS_IN_FIREFOX = "return PlacesUtils.tagging.getTagsForURI(Services.io.newURI(args[0]))"


def create(browser, *bookmarks):
    """Makes (url, folder id) bookmarks in one burst, as a sync does. Gives their nodes."""
    return browser.extension(
        """return Promise.all(args.map(([url, parentId]) =>
             chrome.bookmarks.create({url, title: url, parentId})))""",
        *bookmarks,
    )


def bookmarks_api(browser, method, *arguments):
    browser.extension(f"await chrome.bookmarks.{method}(...args)", *arguments)


def import_all(browser):
    welcome = browser.open(browser.url("extension/welcome/welcome.html"))
    welcome.click("[name=import]")
    welcome.wait(".browser-import", "Imported")
    return welcome


def test_a_newcomer_pairs_and_imports_in_one_click(browser, server):
    browser.extension("await chrome.storage.local.remove('token')")
    root, ids = scene.make_folders(browser, [["A", "B"], ["C"]])
    nodes = create(
        browser, (ONE, ids["A/B"]), (ONE, ids["C"]), (TWO, ids["A"]), ("javascript:f()", ids["C"])
    )
    if browser.name == "firefox":
        browser.privileged("PlacesUtils.tagging.tagURI(Services.io.newURI(args[0]), ['a b'])", TWO)
    welcome = browser.open(browser.url("extension/welcome/welcome.html"))
    welcome.click("[data-state=unpaired] button")
    code = welcome.text(".pairing-code")
    assert welcome.accessibility_problems() == []
    folktag(server.home, "pair", code.replace(" ", ""))
    welcome.wait(".browser-import", "4 bookmarks")
    assert saved(server, ONE) is None

    welcome.click("[name=import]")
    welcome.wait(".browser-import", "3 added, 1 merged, 0 unchanged, 0 skipped")
    assert welcome.accessibility_problems() == []
    assert sorted(saved(server, ONE)["folders"]) == [[root, "A", "B"], [root, "C"]]
    added = datetime.fromtimestamp(nodes[2]["dateAdded"] // 1000, UTC)
    assert datetime.fromisoformat(saved(server, TWO)["date_added"]) == added
    assert saved(server, TWO)["tag_names"] == (["a b"] if browser.name == "firefox" else [])
    assert saved(server, "javascript:f()")


def test_the_popup_offers_the_import(browser, server, article):
    _, ids = scene.make_folders(browser, [["A"]])
    create(browser, (ONE, ids["A"]), (TWO, ids["A"]))
    popup = open_popup(browser, article)
    popup.wait(".browser-import", "2 bookmarks")
    assert popup.accessibility_problems() == []
    popup.click("[name=import]")
    popup.wait(".browser-import", "2 added")
    assert saved(server, ONE)


def test_moves_and_removals_follow_and_nothing_is_deleted(browser, server):
    root, ids = scene.make_folders(browser, [["A"], ["B"], ["C"]])
    first, second, moved = create(browser, (ONE, ids["A"]), (ONE, ids["B"]), (TWO, ids["A"]))
    import_all(browser)

    bookmarks_api(browser, "move", moved["id"], {"parentId": ids["C"]})
    wait_saved(server, TWO, folders=[[root, "C"]])
    bookmarks_api(browser, "remove", first["id"])
    wait_saved(server, ONE, folders=[[root, "B"]], is_archived=False)
    bookmarks_api(browser, "remove", second["id"])
    wait_saved(server, ONE, is_archived=True)
    bookmarks_api(browser, "update", ids["C"], {"title": "Renamed"})
    wait_saved(server, TWO, folders=[[root, "Renamed"]])
    bookmarks_api(browser, "removeTree", ids["C"])
    wait_saved(server, TWO, is_archived=True)


def test_a_burst_arrives_without_opening_the_popup(browser, server, site):
    root, ids = scene.make_folders(browser, [["Phone"]])
    import_all(browser)
    browser.open(f"{site}/bread")
    create(browser, *((url, ids["Phone"]) for url in (ONE, TWO, THREE)))
    for url in (ONE, TWO, THREE):
        wait_saved(server, url, folders=[[root, "Phone"]])
    assert browser.find_popup() is None


def test_each_start_catches_up_but_brings_back_nothing_deleted(browser, server):
    root, ids = scene.make_folders(browser, [["A"], ["B"]])
    moved, _ = create(browser, (ONE, ids["A"]), (TWO, ids["A"]))
    import_all(browser)
    server.call("DELETE", f"/api/bookmarks/{saved(server, TWO)['id']}/")
    server.stop()
    bookmarks_api(browser, "move", moved["id"], {"parentId": ids["B"]})
    create(browser, (THREE, ids["A"]), (THREE, ids["B"]))
    # As if these changes had come while the extension wasn't running.
    bookmarks_api(browser, "update", ids["B"], {"title": "Later"})
    waiting = wait_until(lambda: "catchUp" in str(box := browser.stored("outbox:")) and box)
    browser.extension("await chrome.storage.local.remove(args[0])", list(waiting))

    browser.quit()
    try:
        server.start()
    finally:
        browser.start()
    wait_saved(server, THREE)
    wait_saved(server, ONE, folders=[[root, "Later"]])
    assert saved(server, TWO) is None


def test_without_the_import_only_saved_pages_are_followed(browser, server, article):
    _, ids = scene.make_folders(browser, [["A"], ["B"]])
    untold, _ = create(browser, (ONE, ids["A"]), (TWO, ids["A"]))
    save(open_popup(browser, article))
    bookmarks_api(browser, "move", untold["id"], {"parentId": ids["B"]})
    bookmarks_api(browser, "remove", browser_copies(browser, article)[0]["id"])
    wait_saved(server, article, is_archived=True)
    assert saved(server, ONE) is None
    assert browser.find_popup() is None

    popup = open_popup(browser, article)
    assert popup.text("#state") == "Archived"
    save(popup)
    assert not saved(server, article)["is_archived"]


def test_writing_firefox_tags_is_an_option_there_alone(browser, site, article):
    options = browser.open(browser.url("extension/welcome/welcome.html"))
    options.wait("[name=mirror]")
    assert bool(options.texts("[name=firefoxTags]")) == (browser.name == "firefox")
    if browser.name != "firefox":
        return

    def save_with(url, tags):
        popup = open_popup(browser, url)
        popup.press(tags)
        save(popup)
        return browser.privileged(TAGS_IN_FIREFOX, url)

    assert save_with(f"{site}/bread", "unwritten ") == []
    options.click("[name=firefoxTags]")
    assert save_with(article, "kept dropped ") == ["dropped", "kept"]
    assert save_with(article, Keys.BACKSPACE + "added ") == ["added", "kept"]
