import json

import pytest

from support.library import PLACES, Library, bookmark, fill, stored
from support.server import wait_until

EXPORT = """<!DOCTYPE NETSCAPE-Bookmark-file-1>
<DL><p>
  <DT><H3>Bookmarks bar</H3>
  <DL><p>
    <DT><H3>Sailing</H3>
    <DL><p><DT><A HREF="https://knots.example/" ADD_DATE="1700000000">Knots</A></DL><p>
    <DT><A HREF="">No address</A>
    <DT><A HREF="https://maps.example/" ADD_DATE="1600000000" TAGS="geo">Maps</A>
  </DL><p>
</DL>"""


def drop(library, name, text):
    """WebDriver can't drag from the desktop, so the page is sent the events that that makes."""
    library.run(
        """const dataTransfer = new DataTransfer();
           dataTransfer.items.add(new File([args[1]], args[0]));
           for (const type of ["dragover", "drop"]) {
             const event = new DragEvent(type, {dataTransfer, bubbles: true, cancelable: true});
             if (document.body.dispatchEvent(event)) throw new Error(`${type} was not taken`);
           }""",
        name,
        text,
    )


@pytest.mark.parametrize("place", PLACES)
def test_a_newcomer_drops_a_file_undoes_it_and_exports(browser, server, place, tmp_path):
    library = Library(browser, server, place=place)
    library.wait(".empty", "No bookmarks yet")
    library.is_accessible()
    drop(library, "mine.html", EXPORT)
    library.shows(".report dd", ["2", "0", "0", "1"])
    library.wait(".skipped", "address")
    library.is_accessible()
    assert stored(server) == {"Knots": [], "Maps": ["geo"]}
    library.choose("Undo this import")
    library.wait(".report", "This import was undone")
    assert stored(server) == {}

    drop(library, "letter.txt", "Dear diary")
    library.wait(".report .error", "letter.txt")
    (tmp_path / "mine.html").write_text(EXPORT, encoding="utf-8")
    library.choose_file("[type=file]", tmp_path / "mine.html")
    library.wait(".report:first-child", "See your bookmarks")

    library.choose("Download JSON")
    saved = wait_until(lambda: [f for f in browser.downloads.glob("*.json") if f.stat().st_size])
    exported = json.loads(saved[0].read_bytes())["bookmarks"]
    assert sorted(found["title"] for found in exported) == ["Knots", "Maps"]
    library.choose("See your bookmarks")
    library.lists("Knots", "Maps")


def test_folders_become_tags_only_after_the_preview(browser, server):
    fill(server, [bookmark("Knots", folder="Bookmarks bar > Sailing > Rope"), bookmark("Maps")])
    library = Library(browser, server, "import")
    library.choose("Preview")
    library.wait("dialog", "1 bookmark would gain these 2 tags")
    assert sorted(library.texts("dialog .tag bdi")) == ["Rope", "Sailing"]
    library.is_accessible()
    assert stored(server)["Knots"] == []
    library.choose("Add the tags")
    library.says("Tagged 1 bookmark")
    assert stored(server) == {"Knots": ["Sailing", "Rope"], "Maps": []}
    library.choose("Undo")
    library.says("Undone")
    assert stored(server)["Knots"] == []
