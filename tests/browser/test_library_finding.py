import pytest
from selenium.webdriver import Keys

from support.library import PLACES, Library, bookmark, fill, stored

RYE, CAFE, TOKYO, TIDES = "Rye sourdough", "Cafe guide to Málaga", "Ramen 東京の店", "Tides table"
KITCHEN = [
    bookmark(RYE, ["baking", "slow food"], "Home > Food/Drink", notes="Needs a banneton"),
    bookmark(CAFE, ["travel", "slow food"], "Trips"),
    bookmark(TOKYO, ["travel", 'say "hi" (c++)'], "Home > Food/Drink > Noodles", unread=True),
    bookmark(TIDES, folder="Home"),
]


def search(library, text):
    library.type("[type=search]", Keys.ESCAPE, text)


@pytest.mark.parametrize("place", PLACES)
def test_typing_and_clicking_narrow_the_list(browser, server, place):
    fill(server, KITCHEN)
    library = Library(browser, server, "q=%23travel", place)
    library.lists(CAFE, TOKYO)

    searches = {"bannet": RYE, "malaga": CAFE, "東京": TOKYO, "site:tides.example": TIDES}
    for text, found in searches.items():
        search(library, text)
        library.lists(found)
    search(library, '("nowhere')
    library.wait(".empty", "Nothing found")

    search(library, "#foo")
    library.wait(".search-offers", "slow food")
    library.keys(Keys.ENTER)
    library.lists(RYE, CAFE)
    library.shows(".tag-facets bdi", ["slow food", "baking", "travel"])
    library.choose("travel", ".facets")
    library.lists(CAFE)
    library.choose("slow food", ".facets")
    library.choose('say "hi" (c++)', ".facets")
    library.lists(TOKYO)
    library.driver.back()
    library.lists(CAFE, TOKYO)

    search(library, "")
    library.choose("Food/Drink", ".facets")
    library.lists(RYE, TOKYO)
    library.shows(".folder-tree .facet", ["Home3", "Food/Drink2", "Noodles1", "Trips1"])
    library.is_accessible()
    library.choose("Trips", ".facets")
    library.lists(CAFE)
    library.driver.refresh()
    library.lists(CAFE)

    library.choose("Read later", "nav")
    library.lists(TOKYO)


def test_the_keyboard_alone_edits_archives_deletes_and_undoes(browser, server):
    fill(server, KITCHEN)
    library = Library(browser, server)
    library.keys(Keys.DOWN, "j", "e")
    library.wait("dialog .suggestion .name")
    library.is_accessible()
    rye, cafe = list(stored(server, "id").values())[:2]
    server.call("PATCH", f"/api/bookmarks/{cafe}/", {"notes": "From another window"})
    server.call("POST", "/api/bookmarks/bulk/", {"action": "tag", "ids": [cafe], "tags": ["sun"]})
    library.keys(Keys.BACKSPACE, "spain,", Keys.ENTER)
    library.says("Saved")
    library.wait(".bookmark .tag", "spain")
    assert stored(server)[CAFE] == ["travel", "spain", "sun"]
    assert stored(server, "notes")[CAFE] == "From another window"
    assert library.focused() == CAFE

    library.keys("a")
    library.lists(RYE, TOKYO, TIDES)
    assert library.focused() == TOKYO
    library.keys(Keys.DELETE)
    library.lists(RYE, TIDES)
    library.keys("z")
    library.lists(RYE, TOKYO, TIDES)

    library.keys("?")
    library.wait("dialog", "site:")
    library.is_accessible()
    library.choose("Close")
    library.choose("Archive", "nav")
    library.lists(CAFE)
    library.choose("Restore")
    library.wait(".empty", "The archive is empty")
    assert server.call("GET", f"/api/bookmarks/{rye}/")["tag_names"] == ["baking", "slow food"]
    assert list(stored(server)) == [RYE, CAFE, TOKYO, TIDES]


def test_a_bookmark_is_added_and_a_refused_edit_keeps_what_was_typed(browser, server):
    fill(server, KITCHEN[:1])
    library = Library(browser, server, place="served")
    library.choose("Add")
    library.keys("knots.example/bowline", Keys.TAB, "Bowline")
    library.type("dialog [name=folder]", "Home/Boat")
    library.choose("Private")
    library.choose("Save")
    library.lists("Bowline", RYE)
    assert stored(server, "url")["Bowline"] == "https://knots.example/bowline"
    assert stored(server, "folders")["Bowline"] == [["Home", "Boat"]]
    assert stored(server, "private") == {"Bowline": True, RYE: False}

    library.choose("Edit")
    library.type("dialog [name=notes]", "King of knots")
    library.run("document.querySelector('[name=url]').value = args[0]", KITCHEN[0]["url"])
    library.choose("Save")
    library.wait("dialog [role=alert]", "already")
    assert library.texts("dialog [name=notes]") == ["King of knots"]


def test_deleting_far_down_the_list_leaves_the_rows_above_in_place(browser, server):
    fill(server, [bookmark(f"Note {n}", notes="Tall\nrow") for n in range(51)])
    library = Library(browser, server)
    library.keys(Keys.DOWN, "j" * 30)
    place_of_row = """
        for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
        return document.querySelectorAll(".bookmark")[29].getBoundingClientRect().top"""
    before = library.run(place_of_row)
    library.keys(Keys.DELETE)
    library.wait(".summary", "50 bookmarks")
    assert library.focused() == "Note 31"
    assert library.run(place_of_row) == pytest.approx(before, abs=2)


def test_a_selection_spans_pages_and_each_bulk_change_is_undone_as_one(browser, server):
    notes = [bookmark(f"Note {n}") for n in range(120)]
    fill(server, [*notes, bookmark("Other page", ["kept"])])
    library = Library(browser, server, "q=note", "served")
    library.choose("Select Note 1")
    library.keys("j" * 49)
    library.until("return document.activeElement.textContent === 'Note 50'")
    library.wait(".pager", "51–100 of 120")
    library.choose("Last")
    library.wait(".pager", "101–120 of 120")
    library.choose("Select Note 119")
    library.keys("t", "pair")
    library.choose("Add tags")
    library.says("Tagged 2 bookmarks")
    assert [title for title, tags in stored(server).items() if "pair" in tags] == [
        "Note 1",
        "Note 119",
    ]

    library.choose("Select all on this page")
    library.choose("Select all 120")
    library.is_accessible()
    library.choose("Remove tags")
    library.keys("pair,kept,", Keys.ENTER)
    library.says("Removed tags from 2 bookmarks")
    assert stored(server)["Other page"] == ["kept"]

    library.choose("Select all on this page")
    library.choose("Select all 120")
    library.choose("Delete", ".bulk")
    library.wait("dialog", "Delete 120 bookmarks?")
    library.choose("Delete")
    library.wait(".empty", "Nothing found")
    assert list(stored(server)) == ["Other page"]

    library.choose("Recent changes")
    library.wait(".entry", "120 bookmarks")
    library.is_accessible()
    library.click(".entry button")
    library.says("Undone for 120 bookmarks")
    assert len(stored(server)) == 121
