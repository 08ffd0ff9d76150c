"""The toolbar popup over a real tab: picking, typing, saving and editing."""

from selenium.webdriver import Keys

from support.browser import scene
from support.browser.popup import CHIPS, FIELD, NAMES, browser_copies, open_popup, save, settle
from support.browser.scene import saved, wait_saved
from support.server import wait_until

COMPLETIONS = ".completions bdi"


def test_pick_save_and_reopen_for_editing(browser, server, article):
    popup = open_popup(browser, article)
    offered = popup.texts(NAMES)
    assert popup.text("#title") == scene.TITLE
    assert popup.text("#address") == article.removeprefix("http://")
    assert len(offered) == 10
    assert {"sqlite", "python", "search"} <= set(offered)
    assert all(popup.texts(".suggestion .reason"))
    own = {tag for entry in scene.history() for tag in entry["tags"]}
    assert popup.texts(".suggestion:has(.badge) .name") == [t for t in offered if t not in own]
    assert popup.run("return document.activeElement.matches(args[0])", FIELD)

    popup.click(".suggestion:nth-child(1)")
    second = settle(popup)[1]
    popup.press(Keys.ALT, "2")
    popup.press("3d ")
    popup.type("#notes", "Try on the archive")
    popup.click("#unread")
    popup.click("#private")
    assert popup.accessibility_problems() == []
    save(popup)

    bookmark = saved(server, article)
    assert set(bookmark["tag_names"]) == {offered[0], second, "3d"}
    assert (bookmark["title"], bookmark["description"]) == (scene.TITLE, scene.DESCRIPTION)
    assert bookmark["notes"] == "Try on the archive"
    assert bookmark["unread"] and bookmark["private"]
    assert [copy["title"] for copy in browser_copies(browser, article)] == [scene.TITLE]
    assert server.call("GET", "/api/status/")["suggestions"]["taken"] == 2

    popup = browser.popup()
    assert not set(settle(popup)) & set(bookmark["tag_names"])
    assert popup.texts(CHIPS) == bookmark["tag_names"]
    assert popup.text("#state").startswith("Saved")
    assert popup.text("#notes") == "Try on the archive"
    assert popup.accessibility_problems() == []
    popup.click("[aria-label='Remove 3d']")
    popup.type("#notes", Keys.BACKSPACE * 20)
    popup.click("#unread")
    save(popup)

    edited = saved(server, article)
    assert set(edited["tag_names"]) == {offered[0], second}
    assert (edited["notes"], edited["unread"], edited["private"]) == ("", False, True)
    assert len(browser_copies(browser, article)) == 1


def test_one_key_adds_the_confident_tags(browser, server, article):
    popup = open_popup(browser, article)
    confident = popup.texts(".confident .name")
    assert 0 < len(confident) < 10
    popup.press(Keys.RIGHT)
    save(popup)
    assert set(saved(server, article)["tag_names"]) == set(confident)


def test_arrow_keys_reach_the_suggestions_and_come_back(browser, article):
    popup = open_popup(browser, article)
    fourth = popup.texts(NAMES)[3]
    for key in (Keys.UP, Keys.RIGHT, Keys.DOWN, Keys.SPACE):
        popup.press(key)
    assert popup.texts(CHIPS) == [fourth]
    settle(popup)
    assert popup.texts(":focus[aria-pressed=true] .name") == [fourth]
    for _ in range(4):
        popup.press(Keys.DOWN)
    assert popup.run("return document.activeElement.matches(args[0])", FIELD)


def test_ranking_again_moves_nothing_under_the_pointer(browser, server, article):
    pair = {"title": "Garden tools", "tags": ["zig", "zag"], "added": "2025-03-05T12:00:00Z"}
    scene.import_bookmarks(server, [pair | {"url": f"https://pair.example/{n}"} for n in range(8)])
    boxes = """return [...document.querySelectorAll(".suggestion")]
                 .map((place) => JSON.stringify(place.getBoundingClientRect()))"""
    popup = open_popup(browser, article)
    before, places = popup.texts(NAMES), popup.run(boxes)
    popup.click(".suggestion:nth-child(10)")
    popup.press("zig ")
    after = settle(popup)

    assert "zag" in set(after) - set(before)
    assert after[9] == before[9]
    assert all(after.index(tag) == before.index(tag) for tag in set(after) & set(before))
    assert popup.run(boxes) == places
    popup.click(".suggestion:nth-child(10)")
    assert before[9] not in popup.texts(CHIPS)


def test_the_page_is_described_within_bounds(browser, site, article):
    def question_about(url):
        popup = open_popup(browser, url)
        popup.run(
            """const real = fetch;
               window.fetch = (url, init) => {
                 if (url.includes("suggest")) document.body.dataset.asked = init.body;
                 return real(url, init);
               }"""
        )
        popup.press("x ")
        asked = popup.until("return JSON.parse(document.body.dataset.asked ?? 'null')")
        browser.close_popup()
        return asked

    asked = question_about(article)
    assert asked["description"] == scene.DESCRIPTION
    assert asked["keywords"] == ["fts5", "bm25"]
    assert "An index makes every query fast." in asked["text"]
    text = question_about(f"{site}/long")["text"]
    assert text.startswith("firstword")
    assert 3000 < len(text) <= 4000


def test_completion_covers_six_thousand_tags_and_any_word(browser, server, site):
    many = [{"url": f"https://a.example/{n}", "tags": [f"topic{n}"]} for n in range(6000)]
    newest = {"url": "https://b.example/", "tags": ["Version control", "Über", "zebra"]}
    scene.import_bookmarks(server, [*many, newest])
    server.call("PATCH", "/api/settings/", {"tags_hold_spaces": True})
    popup = open_popup(browser, f"{site}/bread")

    expected = {
        "v": "Version control",
        "control": "Version control",
        "version c": "Version control",
        "ube": "Über",
        "topic5999": "topic5999",
        "zeb": "zebra",
    }
    for typed, tag in expected.items():
        popup.press(typed)
        assert popup.texts(COMPLETIONS)[0] == tag
        popup.press(Keys.BACKSPACE * len(typed))

    popup.press("contr")
    assert popup.accessibility_problems() == []
    popup.press(Keys.TAB)
    popup.press("über,two words", Keys.ENTER)
    popup.press("zebr", Keys.ENTER)
    popup.press("topic599", Keys.DOWN, Keys.ENTER)
    assert popup.texts(CHIPS) == ["Version control", "Über", "two words", "zebr", "topic599"]


def test_a_space_ends_a_tag_and_half_typed_text_is_saved(browser, server, article):
    popup = open_popup(browser, article)
    popup.press("c c++ C# PYTHON Python unfinished")
    assert popup.texts(CHIPS) == ["c", "c++", "C#", "python"]
    popup.closing(popup.click, "#save")
    assert set(saved(server, article)["tag_names"]) == {"c", "c++", "C#", "python", "unfinished"}


def test_a_saved_page_below_this_one_does_not_count(browser, server, site):
    server.call("POST", "/api/bookmarks/", {"url": f"{site}/repo/docs/x", "tag_names": ["docs"]})
    popup = open_popup(browser, f"{site}/repo/")
    assert popup.texts(f"#state, #remove, {CHIPS}") == []


def test_closing_by_accident_loses_nothing(browser, server, article):
    popup = open_popup(browser, article)
    popup.type("#notes", "A thought")
    popup.type(FIELD, "first hal")
    wait_until(lambda: "hal" in str(browser.stored("draft:")))
    browser.close_popup()
    assert saved(server, article) is None

    popup = browser.popup()
    settle(popup)
    assert (popup.texts(CHIPS), popup.text(FIELD)) == (["first"], "hal")
    assert popup.text("#notes") == "A thought"
    popup.press("f ")
    save(popup)
    assert set(saved(server, article)["tag_names"]) == {"first", "half"}
    assert browser.stored("draft:") == {}


def test_markup_in_titles_and_tags_stays_text(browser, server, site):
    tag = "<img/src=x/onerror=alert(1)>"
    other = {"url": f"{site}/other", "title": scene.HOSTILE, "tag_names": [tag]}
    server.call("POST", "/api/bookmarks/", other)
    scene.make_folders(browser, [[scene.HOSTILE]])
    popup = open_popup(browser, f"{site}/hostile")
    injected = "return document.querySelectorAll('img[src^=x], b').length"

    assert popup.text("#title") == scene.HOSTILE
    assert tag in popup.texts(NAMES)
    popup.until("return document.querySelector('#folder').textContent.includes('<b>bold')")
    popup.press("<img")
    assert popup.texts(COMPLETIONS) == [tag]
    assert popup.run(injected) == 0
    popup.press(Keys.TAB)
    assert popup.texts(CHIPS) == [tag]
    assert popup.run(injected) == 0
    save(popup)
    assert saved(server, f"{site}/hostile")["title"] == scene.HOSTILE


def test_the_suggested_folder_is_where_the_browser_saves(browser, server, site):
    root, ids = scene.make_folders(browser, [entry["folder"] for entry in scene.history()])
    scene.import_history(server, root)
    popup = open_popup(browser, f"{site}/article")
    first = popup.until("return document.querySelector('[label=Suggested] option')?.value")
    assert first == ids["Code/Databases"]
    if popup.texts("#folder-offer"):
        popup.click("#folder-offer")
    save(popup)
    assert browser_copies(browser, f"{site}/article")[0]["parentId"] == ids["Code/Databases"]
    wait_saved(server, f"{site}/article", folders=[[root, "Code", "Databases"]])


def test_a_browser_bookmark_moves_only_when_a_folder_is_chosen(browser, server, article):
    _, ids = scene.make_folders(browser, [["Here"]])
    browser.store(star=False)
    node = {"url": article, "title": "Mine", "parentId": ids["Here"]}
    browser.extension("await chrome.bookmarks.create(args[0])", node)
    server.call("POST", "/api/bookmarks/", {"url": article, "title": "Mine"})

    popup = open_popup(browser, f"{article}?utm_source=feed")
    assert popup.until("return document.querySelector('#folder').value") == ids["Here"]
    save(popup)
    assert [copy["parentId"] for copy in browser_copies(browser, article)] == [ids["Here"]]

    _, ids = scene.make_folders(browser, [["There"]])
    popup = browser.popup()
    popup.wait("#folder", "There")
    popup.type("#folder", "There")
    save(popup)
    assert [copy["parentId"] for copy in browser_copies(browser, article)] == [ids["There"]]
    assert browser_copies(browser, f"{article}?utm_source=feed") == []


def test_saving_to_the_browser_can_be_turned_off(browser, server, article):
    options = browser.open(browser.url("extension/welcome/welcome.html"))
    options.click("[name=mirror]")
    wait_until(lambda: browser.stored("mirror") == {"mirror": False})
    popup = open_popup(browser, article)
    assert popup.texts("#folder-row") == []
    save(popup)
    assert saved(server, article)
    assert browser_copies(browser, article) == []


def test_remove_deletes_from_both_and_saving_brings_it_back(browser, server, article):
    popup = open_popup(browser, article)
    popup.press("keep ")
    save(popup)
    popup = browser.popup()
    popup.click("#remove")
    popup.wait("#state", "Removed")
    assert saved(server, article) is None
    assert browser_copies(browser, article) == []
    save(popup)
    wait_until(lambda: not browser.stored("outbox:"))
    assert saved(server, article)["tag_names"] == ["keep"]
    assert not saved(server, article)["is_archived"]


def test_a_refused_save_says_why_and_keeps_the_form(browser, server, article):
    popup = open_popup(browser, article)
    popup.run("document.querySelector(args[0]).value = 'x'.repeat(1001)", FIELD)
    popup.click("#save")
    popup.wait("#error, #outcome h2")
    assert "tag_names" in popup.text("#error")
    assert popup.texts(CHIPS) == ["x" * 1001]
    assert saved(server, article) is None


def test_a_page_that_cannot_be_bookmarked_says_so(browser):
    browser.open("about:blank")
    popup = browser.popup()
    assert popup.text("#outcome h2") == "This page can’t be bookmarked"
    assert popup.texts("#save") == []
    assert popup.accessibility_problems() == []
