"""Tables, JSON, XML and plain lists, in the dialects that services and people write."""

import gzip
import json

import pytest

from folktag.core.bookmark import Bookmark
from folktag.core.errors import FolktagError
from folktag.formats.entries import Skipped
from support.imports import read, zipped

URL = "https://a.example/x"
POCKET = f"title,url,time_added,tags,status\nT,{URL},1700000000,a b|c,archive\n"


def as_json(**fields):
    return json.dumps([fields])


FORMATS = {
    "Pocket CSV": (POCKET, {"tags": ["a b", "c"], "added": 1700000000, "archived": True}),
    "Pocket HTML": (
        "<title>Pocket Export</title><h1>Read Archive</h1><ul><li>"
        f'<a href="{URL}" time_added="9" tags="a b,c">T</a>',
        {"tags": ["a b", "c"], "added": 9, "archived": True},
    ),
    "Instapaper HTML": (
        f'<title>Instapaper: Export</title><h1>Work</h1><ol><li><a href="{URL}">T</a></ol>',
        {"folders": [("Work",)]},
    ),
    "Instapaper CSV": (
        f"URL,Title,Selection,Folder\n{URL},T,Quoted,A/B",
        {"description": "Quoted", "folders": [("A/B",)]},
    ),
    "Raindrop": (
        "title,note,excerpt,url,folder,tags,created,highlights\n"
        f'T,Mine,Page,{URL},A / B,"a, b",,Marked',
        {
            "description": "Page",
            "notes": "Mine\n\nMarked",
            "folders": [("A", "B")],
            "tags": ["a", "b"],
        },
    ),
    "Readwise Reader": (
        f"Title,URL,Document tags,Location\nT,{URL},\"['a', 'b c']\",later",
        {"tags": ["a", "b c"], "unread": True},
    ),
    "Pinboard JSON": (
        as_json(href=URL, description="T", extended="E", tags="a b", shared="no", toread="yes"),
        {"description": "E", "tags": ["a", "b"], "private": True, "unread": True},
    ),
    "Delicious XML": (
        f'<posts><post href="{URL}" description="T\x0b" tag="a system:unfiled" private="yes"/>'
        "</posts>",
        {"tags": ["a", "system:unfiled"], "private": True},
    ),
    "linkding API": (
        json.dumps(
            {
                "results": [
                    {
                        "url": URL,
                        "title": "",
                        "website_title": "T",
                        "notes": "N",
                        "tag_names": ["a"],
                        "is_archived": True,
                        "unread": True,
                        "shared": True,
                    }
                ]
            }
        ),
        {"notes": "N", "tags": ["a"], "archived": True, "unread": True, "shared": True},
    ),
    "wallabag": (
        as_json(
            url=URL,
            title="T",
            is_archived=0,
            is_starred=0,
            tags=[{"label": "a"}],
            annotations=[{"quote": "Q", "text": "Mine"}],
        ),
        {"tags": ["a"], "unread": True, "notes": "Q\n\nMine"},
    ),
    "wallabag CSV": (
        f"Title;URL;Tags;MIME Type;Creation date\nT;{URL};a, b;text/html;01/02/2024 00:00:00",
        {"tags": ["a", "b"], "added": 1706745600},
    ),
    "Karakeep": (
        json.dumps(
            {
                "bookmarks": [
                    {
                        "createdAt": 9,
                        "title": "T",
                        "content": {"type": "link", "url": URL},
                        "archived": True,
                        "lists": ["2", "1"],
                    }
                ],
                "lists": [{"id": "1", "name": "A"}, {"id": "2", "name": "B", "parentId": "1"}],
            }
        ),
        {"added": 9, "archived": True, "folders": [("A", "B"), ("A",)]},
    ),
    "Linkwarden, with a collection inside itself": (
        json.dumps(
            {
                "collections": [
                    {"id": 1, "name": "A", "parentId": 1, "links": [{"url": URL, "name": "T"}]}
                ]
            }
        ),
        {"folders": [("A",)]},
    ),
    "Omnivore": (
        as_json(url=URL, title="T", state="Archived", labels=["a"]),
        {"tags": ["a"], "archived": True},
    ),
    "an extension's tree": (
        json.dumps(
            [{"title": "", "children": [{"title": "A", "children": [{"url": URL, "title": "T"}]}]}]
        ),
        {"folders": [("A",)]},
    ),
    "JSON Lines of one line": (json.dumps({"url": URL, "title": "T", "time": 9}), {"added": 9}),
    "XBEL": (
        f'<xbel><folder><title>A</title><bookmark href="{URL}" added="20050930T23:05:28Z">'
        "<title>T</title><desc>D</desc></bookmark></folder></xbel>",
        {"description": "D", "folders": [("A",)], "added": 1128121528},
    ),
    "RSS": (
        f"<rss><channel><item><title>T</title><link>{URL}</link><category>a b</category></item>"
        "</channel></rss>",
        {"tags": ["a b"]},
    ),
    "Atom": (
        f'<feed xmlns="http://www.w3.org/2005/Atom"><entry><title>T</title><link href="{URL}"/>'
        "</entry></feed>",
        {},
    ),
    "a spreadsheet with a title and semicolons": (
        f"My links;\n;\n Name ; Link \r\nT;{URL}\r\n;\r\n",
        {},
    ),
    "a table with unknown headings": (f"Title\tOsoite\nT\t{URL}\n", {}),
    "a table without a header": (f'{URL},"T"\n', {}),
    "Markdown": (f"# Links\n\n- [T]({URL}) <!-- TAGS: a,b -->\n", {"tags": ["a", "b"]}),
    "OneTab": (f"{URL} | T\n", {}),
}


@pytest.mark.parametrize("name", FORMATS)
def test_a_format_is_known_by_its_content_and_loses_no_field(name):
    content, fields = FORMATS[name]
    assert read(content) == [Bookmark(URL, "T", **fields)]


def test_a_list_of_addresses_reports_its_other_lines():
    assert read(f"{URL}?a=1,2\n\nbuy milk\nexample.org/y\n") == [
        Bookmark(f"{URL}?a=1,2"),
        Skipped("line 3", 'no address in "buy milk"'),
        Bookmark("example.org/y"),
    ]


def test_a_bad_line_in_json_lines_costs_only_itself():
    line = json.dumps({"url": URL})
    found = read(f'{line}\n{{"url": \n[1]\n{line}\n')
    assert found[1:3] == [Skipped("line 2", "not valid JSON"), Skipped("line 3", "not a bookmark")]
    assert found[0] == found[3] == Bookmark(URL)


def test_half_an_emoji_does_not_cost_the_file():
    assert read(as_json(url=URL, title="🙂 \\ud83d cut \ud83d"))[0].title == "🙂 \\ud83d cut \ufffd"


def test_a_row_is_placed_by_its_first_line():
    assert read(f'url,title\n{URL},"two\nlines"\n,Lost\n')[1] == Skipped(
        "line 4", '"Lost" has no address'
    )


def test_an_unclosed_quote_is_an_error_and_swallows_no_rows():
    with pytest.raises(FolktagError, match="line 2 has a stray or missing quote"):
        read(f'url,title\n{URL},"open\n{URL}2,next\n')


@pytest.mark.parametrize(
    ("other", "seconds"),
    [("13/02/2024", 1706745600), ("02/13/2024", 1704153600), ("03/03/2024", None)],
)
def test_the_order_of_day_and_month_comes_from_the_column_and_is_never_guessed(other, seconds):
    found = read(f"url,date\n{URL},01/02/2024\n{URL}2,{other}\n", notices := [])
    assert found[0].added == seconds
    assert len(notices) == (seconds is None)


def test_all_parts_of_a_zip_are_read_and_what_is_left_out_is_named():
    files = {
        "part_0.csv": POCKET,
        "part_1.csv": POCKET + "Lost,,1,,unread\n",
        "__MACOSX/._part_0.csv": b"\0\5",
        "Passwords.csv": f"Title,URL,Username,Password\nBank,{URL}/bank,me,secret\n",
    }
    found = read(zipped(files), notices := [])
    assert [entry.url for entry in found[:2]] == [URL, URL]
    assert found[2:] == [Skipped("part_1.csv, line 3", '"Lost" has no address')]
    assert notices == ["Passwords.csv was left out. It is a list of passwords, not of bookmarks."]


def test_a_compressed_file_is_read():
    assert read(gzip.compress(POCKET.encode())) == read(POCKET)


def test_a_damaged_part_fails_the_whole_zip():
    with pytest.raises(FolktagError, match=r"b\.json: Its JSON is damaged"):
        read(zipped({"a.csv": POCKET, "b.json": '[{"url": "https://'}))


def test_columns_that_mean_nothing_to_us_are_named():
    read(f"url,title,Etiquetas\n{URL},T,a\n", notices := [])
    assert "Columns that were not read: Etiquetas." in notices[0]


def test_a_single_column_keeps_the_commas_in_its_addresses():
    assert read(f"URL\n{URL}?at=1,2\nnone\n") == [
        Bookmark(f"{URL}?at=1,2"),
        Skipped("entry 2", '"none" is not an address'),
    ]


def test_a_table_saved_by_an_old_excel_keeps_its_accents_and_says_how_it_was_read():
    [found] = read(f"url;title\r\n{URL};Café à Genève\r\n".encode("cp1252"), notices := [])
    assert found.title == "Café à Genève"
    assert "read as windows-1252" in notices[0]


def test_markup_in_a_pocket_title_costs_no_later_entry():
    links = "".join(
        f'<li><a href="{URL}" time_added="9">{title}</a>' for title in ("<script>", "B")
    )
    assert [entry.title for entry in read(f"<ul>{links}</ul>")] == ["<script>", "B"]


def test_json_behind_a_comment_is_not_misread_as_a_list_of_addresses():
    with pytest.raises(FolktagError, match="not a bookmark export"):
        read("// exported today\n" + as_json(url=URL, title="T"))
