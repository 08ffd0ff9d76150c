from selenium.webdriver import Keys

from support.library import Library, bookmark, fill, stored

LOAVES = ["rye", "spelt", "wheat", "barley", "oat", "corn", "seeded", "walnut", "olive", "fig"]
HISTORY = [
    bookmark(f"Sourdough {kind} {shape}", ["sourdough"])
    for kind in LOAVES
    for shape in ("loaf", "rolls")
]


def test_the_backlog_is_tagged_by_keyboard_and_learns_on_the_way(browser, server):
    untagged = ["Zither tuning", "Quince jelly", "Zither tuning by ear"]
    fill(server, [*map(bookmark, untagged), *HISTORY])
    library = Library(browser, server, "backlog")
    library.wait(".subject", untagged[0])
    library.wait(".suggestion .name")
    library.is_accessible()
    library.keys("twang,", Keys.ENTER)
    library.wait(".subject", untagged[1])
    library.keys(Keys.PAGE_DOWN)
    library.wait(".subject", untagged[2])
    library.choose("twang", ".suggestions")
    library.keys(Keys.ENTER)
    library.wait(".empty", "You tagged 2 bookmarks. 1 skipped.")
    assert [stored(server)[title] for title in untagged] == [["twang"], [], ["twang"]]
    assert server.call("GET", "/api/status/")["suggestions"] == {
        "saves": 2,
        "chosen": 2,
        "taken": 1,
    }

    library.keys(Keys.ENTER)
    library.wait(".subject", untagged[1])
    library.wait(".suggestion .name")
    library.keys("jam,", Keys.ENTER)
    library.wait(".empty", "Nothing left to tag")
    library.shows(".sidebar .count", [""])

    library.choose("Settings")
    library.wait(".card", "Of the 3 tags that you chose in 3 saves")


def test_confident_tags_are_previewed_then_accepted_and_undone_as_one(browser, server):
    untagged = ["Sourdough rye buns", "Sourdough oat buns", "Sourdough fig buns"]
    fill(server, [*map(bookmark, untagged), *HISTORY])
    before = stored(server)
    library = Library(browser, server, "backlog=confident", "served")
    library.wait(".accept-all button", "Accept all")
    assert sorted(library.texts(".entry .title")) == sorted(untagged)
    assert stored(server) == before

    left_out = library.text(".entry .title")
    for tag in library.texts(".entry:first-child .tag"):
        library.choose(tag, ".entry:first-child")
    library.wait(".accept-all", "for 2 bookmarks")
    library.is_accessible()
    library.choose("Accept all")
    library.says("Tagged 2 bookmarks")
    marked = {
        title for title, tags in stored(server, "auto_tag_names").items() if "sourdough" in tags
    }
    assert marked == set(untagged) - {left_out}

    library.choose("Undo")
    library.says("Undone")
    library.wait(".accept-all button", "Accept all")
    assert stored(server) == before


def test_tags_are_renamed_merged_deleted_and_dismissed(browser, server):
    tags = {"A a": ["recipe", "old"], "B b": ["recipes", "js"], "C c": ["recipes", "ecma", "tmp"]}
    fill(server, [bookmark(title, names) for title, names in tags.items()])
    library = Library(browser, server, "tags")
    library.choose("Rename old")
    library.keys("JS")
    library.wait("dialog", "This merges with “js”")
    library.is_accessible()
    library.keys(Keys.BACKSPACE * 2, "vintage", Keys.ENTER)
    library.says("Changed “old” to “vintage”")

    library.choose("Select js")
    library.choose("Select ecma")
    library.is_accessible()
    library.choose("Merge")
    library.keys("javascript", Keys.ENTER)
    library.says("Changed 2 tags to “javascript” on 2 bookmarks")
    library.choose("Delete tmp")
    library.shows(".tag-rows a", ["javascript", "recipes", "recipe", "vintage"])
    library.choose("Stop suggesting vintage")
    library.wait(".tag-rows .badge", "dismissed")

    library.choose("Proposed merges")
    library.choose("Keep apart: recipes, recipe")
    library.wait(".empty", "Nothing to merge")
    library.choose("Undo")
    library.choose("recipe")
    library.is_accessible()
    library.choose("Merge: recipes, recipe")
    library.says("Changed “recipes” to “recipe”")
    assert stored(server) == {
        "A a": ["recipe", "vintage"],
        "B b": ["recipe", "javascript"],
        "C c": ["recipe", "javascript"],
    }

    library.choose("Dismissed")
    library.type(".inline-form input", "lantern", Keys.ENTER)
    library.shows(".entry .name", ["lantern", "vintage"])
    library.is_accessible()
    library.choose("Suggest again: vintage")
    library.shows(".entry .name", ["lantern"])
    page = {"url": "https://d.example/", "title": "Vintage lantern recipes"}
    offered = {found["tag"] for found in server.call("POST", "/api/suggest/", page)["suggestions"]}
    assert offered & {"vintage", "lantern", "recipes"} == {"vintage"}


def test_six_thousand_tags_are_all_reachable_a_page_at_a_time(browser, server):
    fill(server, [bookmark(f"Page {n}", [f"t{n}x{i}" for i in range(20)]) for n in range(300)])
    library = Library(browser, server, "tags", "served")
    library.wait(".summary", "6,000 tags")
    assert len(library.texts(".tag-rows a")) == 100
    library.choose("Delete t3x0")
    scrolled = library.run("return scrollY")
    library.wait(".summary", "5,999 tags")
    assert library.run("return scrollY") == scrolled > 0
    library.choose("Last")
    library.wait(".tag-rows a", "t299x19")
    library.keys("/", "150x7")
    library.shows(".tag-rows a", ["t150x7"])
    library.choose("t150x7")
    library.lists("Page 150")
