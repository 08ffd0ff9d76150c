import pytest

from folktag.core.bookmark import Bookmark
from folktag.formats.entries import Skipped
from support.imports import netscape, read

LAST = '<DT><A HREF="https://last.example/">Last</A>'


def link(attributes="", title="Title", url="https://a.example/"):
    return f'<DT><A HREF="{url}" {attributes}>{title}</A>\n'


@pytest.mark.parametrize("ampersand", ["&", "&amp;"])
def test_parameters_that_look_like_entities_stay_as_they_are(ampersand):
    url = "https://a.example/?x=1&region=eu&copy=2&timestamp=3"
    assert read(netscape(link(url=url.replace("&", ampersand))))[0].url == url


@pytest.mark.parametrize(
    "note",
    [
        "one\n\n  two\nthree",
        "a <b c> d",
        "use <script> with care",
        "<style> <title> <textarea> <plaintext> <!-- never closed",
        'see <a href="https://other.example/">this</a> and <h3>that</h3>',
        "1 < 2 <hr> 3 > 2",
    ],
)
def test_a_note_is_kept_whole_and_so_is_the_next_entry(note):
    first, last = read(netscape(f"{link()}<DD>{note}\n{LAST}"))
    assert (first.description, last.title) == (note, "Last")


def test_line_break_tags_in_a_note_are_line_breaks():
    assert (
        read(netscape(f"{link()}<DD>one<br>two<BR />\nthree</DD>"))[0].description
        == "one\ntwo\nthree"
    )


def test_a_separator_after_a_note_is_not_part_of_it():
    assert read(netscape(f"{link()}<DD>note\n<HR>\n{LAST}"))[0].description == "note"


@pytest.mark.parametrize("title", ["The <title> element", "vector<int> & <script>", "x" * 2100])
def test_a_title_is_kept_whole(title):
    assert [entry.title for entry in read(netscape(link(title=title) + LAST))] == [title, "Last"]


@pytest.mark.parametrize(
    ("written", "seconds"),
    [
        ("1616337559", 1616337559),
        ("1616337559123", 1616337559),
        ("1616337559123456", 1616337559),
        ("1616337559.5", 1616337559),
        ("2021-03-21T15:39:19+01:00", 1616337559),
        ("21/Mar/2021:17:39:19 +0300", 1616337559),
        ("Sun, 21 Mar 2021 14:39:19 GMT", 1616337559),
        ("Sun Mar 21 2021 16:39:19 GMT+0200 (EET)", 1616337559),
        ("0", None),
        ("", None),
        ("nonsense", None),
        ("March", None),
        ("nan", None),
        ("9" * 30, None),
    ],
)
def test_a_date_is_right_or_unknown_and_never_costs_the_bookmark(written, seconds):
    assert [entry.added for entry in read(netscape(link(f'ADD_DATE="{written}"')))] == [seconds]


def test_an_unreadable_date_is_mentioned():
    read(netscape(LAST + link('ADD_DATE="soon"')), notices := [])
    assert notices == ['entry 2: "soon" is not one definite date, so none was set']


@pytest.mark.parametrize(
    "anchor",
    [
        '<A HREF="">Empty</A>',
        "<A>None</A>",
        '<A NAME="x">None</A>',
        '<A HREF="https://b.example/ ADD_DATE=',
        '<A HREF="http',
    ],
)
def test_an_empty_or_broken_anchor_is_reported_and_the_rest_imported(anchor):
    first, skipped, last = read(netscape(f"{link()}<DT>{anchor}\n{LAST}"))
    assert (first.title, last.title) == ("Title", "Last")
    assert isinstance(skipped, Skipped) and skipped.place == "line 5"


@pytest.mark.parametrize(
    "url",
    [
        'javascript:alert("hi");void(0)',
        "javascript:if(a<b&&c>d)document.write('<p>')",
        "file:///notes.txt",
        "http://nas/ui",
        "https://a.example/thread.php?123-Some-Title",
        "https://a.example/it's",
    ],
)
def test_any_address_is_kept_as_written(url):
    assert read(netscape(link('ADD_DATE="5"', url=url))) == [Bookmark(url, "Title", added=5)]


def test_attributes_may_have_single_quotes_or_none():
    [found] = read(netscape("<dt><a tags='a,b' href=https://a.example/ add_date=7>T</a>"))
    assert found == Bookmark("https://a.example/", "T", tags=["a", "b"], added=7)


def test_each_link_is_in_its_own_folder_whatever_the_order():
    body = (
        "<DT><H3>A</H3><DL><p><DT><H3>X</H3></DT><DL><DT><H3>Target</H3>"
        f"<DD>About it<DL>{link()}</DL></DL>{link()}</DL>"
        f"<DT><H3>B</H3><DL><DT><H3>Target</H3><DL>{link()}</DL><DT><H3>Empty</H3></DL>{link()}"
    )
    found = read(netscape(body))
    assert [entry.folders for entry in found] == [
        [("A", "X", "Target")],
        [("A",)],
        [("B", "Target")],
        [],
    ]
    assert not any(entry.description for entry in found)


def test_the_first_entry_may_share_the_line_of_the_heading():
    assert len(read(f"<H1>Bookmarks</H1>{link()}{LAST}")) == 2


def test_thousands_of_entries_without_folders_or_notes_are_all_read():
    assert (
        len(read(netscape("".join(link(url=f"https://a.example/{n}") for n in range(6000)))))
        == 6000
    )


def test_a_huge_icon_costs_nothing():
    assert len(read(netscape(link(f'ICON="data:image/png;base64,{"A" * 11_000_000}"') + LAST))) == 2


@pytest.mark.parametrize(
    ("attributes", "tags"),
    [
        (['TAGS="web dev"'], ["web dev"]),
        (['TAGS="web dev" PRIVATE="0"'], ["web", "dev"]),
        (['TAGS="web dev" PRIVATE="0"', 'TAGS="a,b"'], ["web dev"]),
        (['TAGS="web dev"', 'TAGS="a b c"', 'TAGS="d e"'], ["web", "dev"]),
    ],
)
def test_spaces_part_tags_only_where_the_file_suggests_it(attributes, tags):
    assert read(netscape("".join(map(link, attributes))))[0].tags == tags


def test_linkding_notes_and_archive_marker_become_fields():
    entry = link('PRIVATE="1" TOREAD="1" TAGS="a,linkding:bookmarks.archived"')
    [found] = read(
        netscape(f"{entry}<DD>About[linkding-notes]Mine[/linkding-notes]").replace("\n", "\n\r")
    )
    assert found == Bookmark(
        "https://a.example/",
        "Title",
        "About",
        "Mine",
        ["a"],
        private=True,
        unread=True,
        archived=True,
    )


@pytest.mark.parametrize(
    ("title", "charset", "encoding"),
    [
        ("Café – “crème”", "UTF-8", "utf-8-sig"),
        ("Café – “crème”", "UTF-16", "utf-16"),
        ("Café – “crème”", "UTF-8", "cp1252"),
        ("Закладки", "windows-1251", "cp1251"),
        ("お気に入り", "Shift_JIS", "shift_jis"),
    ],
)
def test_other_encodings_are_read(title, charset, encoding):
    head = f'<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset={charset}">'
    assert read((head + netscape(link(title=title))).encode(encoding))[0].title == title


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_no_character_is_cut_in_two_in_a_large_file(encoding):
    title = "🍁•京" * 200
    found = read(netscape(link(title=title) * 1500).encode(encoding))
    assert [entry.title for entry in found] == [title] * 1500


def test_a_skipped_entry_far_into_a_file_has_its_own_line():
    assert read(netscape(f"{link()}<DD>a<br>b\n" * 9000 + link(url="")))[-1].place == "line 18004"
