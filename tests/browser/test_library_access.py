"""Pairing, a server that goes away, the bookmarklet, and text that tries to be markup."""

import sys

import pytest
from selenium.webdriver import Keys

from support.library import PATH, PLACES, Library, bookmark, fill, stored
from support.server import folktag, wait_until
from support.site import web_site

HTML = {"Content-Type": "text/html; charset=utf-8"}


def test_folktag_open_pairs_the_served_page_once(browser, server, home):
    fill(server, [bookmark("Knots"), bookmark("Maps")])
    library = Library(browser, server, place="served", paired=False)
    library.wait(".connection", "Pair this browser")
    library.is_accessible()

    def follow_redirect_file():
        library.driver.get((home / "open.html").as_uri())
        wait_until(lambda: library.driver.current_url == f"{server.url}/{PATH}#q=knots")

    folktag(home, "open", "knots", env={"BROWSER": f'"{sys.executable}" -c pass %s'})
    follow_redirect_file()
    library.lists("Knots")

    library.run("localStorage.clear()")
    follow_redirect_file()
    library.wait(".notice.failure", "folktag open")
    library.choose("Pair this browser")
    folktag(home, "pair", library.text(".pairing-code").replace(" ", ""))
    library.lists("Knots")


def test_the_page_waits_for_a_stopped_server_and_loses_nothing(browser, server):
    fill(server, [bookmark("Knots")])
    library = Library(browser, server)
    library.choose("Edit")
    library.type("dialog [name=notes]", "Bowline")
    server.stop()
    library.choose("Save")
    library.wait("dialog [role=alert]", "isn’t answering")

    latecomer = Library(browser, server, paired=False)
    latecomer.wait(".connection", "Folktag isn’t running")
    latecomer.is_accessible()
    server.start()
    latecomer.lists("Knots")
    library.choose("Save")
    library.wait(".bookmark .note", "Bowline")


def test_the_bookmarklet_opens_the_save_form_and_saves_nothing_by_itself(browser, server):
    library = Library(browser, server, "settings", "served")
    script = library.until("return document.querySelector('.bookmarklet').href")
    assert library.run("return JSON.parse(localStorage['folktag.token'])") not in script
    page = b"<title>Knots &amp; 100% #rope</title><p>Seven to know</p><a>Save</a>"
    with web_site({"/knots?a=1&b=2": (200, HTML, [page])}) as site:
        url = site.replace("127.0.0.1", "localhost") + "knots?a=1&b=2"
        visited = browser.open(url)
        visited.run(
            """const [text, link] = document.body.children;
               link.href = args[0];
               link.onclick = () => getSelection().selectAllChildren(text)""",
            script,
        )
        visited.click("a")
        form = browser.find_view(f"{server.url}/extension/popup/")
        form.wait(".suggestion .name")
        assert form.run("return opener") is None
        assert stored(server) == {}
        form.closing(form.type, "#editor input", "rope,", Keys.ENTER)
    saved = wait_until(lambda: server.call("GET", "/api/bookmarks/")["results"])[0]
    assert [saved[name] for name in ("url", "title", "notes", "tag_names")] == [
        url,
        "Knots & 100% #rope",
        "Seven to know",
        ["rope"],
    ]


def test_another_site_cannot_frame_the_library_or_the_save_form(browser, server):
    def frames(view):
        """What is on each frame's page, once all have loaded or been refused."""
        found = []
        for index in range(3):
            view.driver.switch_to.frame(index)
            found.append(view.run("return !!document.querySelector('main')"))
            view.driver.switch_to.default_content()
        return found

    sources = ["/own", f"{server.url}/{PATH}", f"{server.url}/extension/popup/popup.html"]
    page = "".join(f'<iframe src="{source}"></iframe>' for source in sources).encode()
    with web_site({"/": (200, HTML, [page]), "/own": (200, HTML, [b"<main></main>"])}) as site:
        assert frames(browser.open(site)) == [True, False, False]


@pytest.mark.parametrize("place", PLACES)
def test_markup_and_script_addresses_stay_text_in_every_view(browser, server, place):
    markup = '<img src=x class="planted" onerror=alert(1)>'
    script = "javascript:document.title='ran'"
    texts = {"notes": markup, "description": markup, "folders": [[markup]]}
    fill(
        server,
        [
            {"url": script, "title": markup, **texts},
            {"url": f" JaVaScRiPt:void({markup!r})", "title": "", "tags": [markup, f"{markup}s"]},
            {"url": f"https://a.example/{markup}", "title": "Web", "tags": [markup]},
        ],
    )
    server.call("POST", "/api/tags/dismiss/", {"name": f"<b class=planted>{markup}"})
    server.call(
        "POST", "/api/bookmarks/bulk/", {"action": "tag", "q": "web", "tags": [f"x{markup}"]}
    )
    library = Library(browser, server, place=place)

    def shows_it_as_text(css):
        library.wait(css, markup)
        assert library.run("return document.querySelector('.planted, [href*=script i]')") is None

    for css in (".bookmark .title", ".bookmark .tag", ".excerpt", ".tag-facets", ".folder-tree"):
        shows_it_as_text(css)
    library.click(".bookmark .title")
    library.keys(Keys.ENTER, "e")
    shows_it_as_text("dialog .chip")
    library.choose("Cancel")
    for fragment, css in {
        "backlog": ".subject h2",
        "tags": ".tag-rows",
        "tags=merges": ".choice",
        "tags=dismissed": ".entry",
        "changes": ".entry",
    }.items():
        library.run("location.hash = args[0]", fragment)
        shows_it_as_text(css)
    library.choose("Import and export")
    library.choose("Preview")
    shows_it_as_text("dialog .tag")
    assert library.driver.title == "Import and export – Folktag"
