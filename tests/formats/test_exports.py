import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from folktag.core.bookmark import Bookmark
from folktag.core.tags import distinct_tags
from folktag.formats.export import FORMATS, encoded
from support.imports import read

AWKWARD = [
    "=1+1",
    "'",
    '"',
    ",",
    "&amp;",
    "<DT>",
    "</A>",
    "\r\n",
    " ",
    "[linkding-notes]",
    "[",
    "]",
    "linkding:archived",
    "/",
    "\0",
]
TEXTS = st.lists(st.text(max_size=4) | st.sampled_from(AWKWARD), max_size=4).map("".join)
TIMES = st.none() | st.integers(-62_135_596_800, 253_402_300_799) | st.integers(0, 2 * 10**9)


@st.composite
def bookmarks(draw):
    tags = distinct_tags(draw(st.lists(TEXTS, max_size=3)))
    folder = st.lists(TEXTS, min_size=1, max_size=3).map(tuple)
    return Bookmark(
        draw(st.sampled_from(["https://a.example/", "javascript:", "=x:"])) + draw(TEXTS),
        *(draw(TEXTS) for _ in range(3)),
        tags,
        [tag for tag in tags if draw(st.booleans())],
        draw(st.lists(folder, max_size=3, unique=True)),
        draw(TIMES),
        draw(TIMES),
        *(draw(st.booleans()) for _ in range(4)),
        keyword=draw(TEXTS),
    )


def exported(bookmarks, format_, as_file=False):
    return b"".join(encoded(bookmarks, format_, as_file))


@pytest.mark.parametrize("format_", FORMATS)
@given(st.lists(bookmarks(), min_size=1, max_size=4), st.booleans())
def test_an_export_comes_back_with_every_field_and_in_order(format_, bookmarks, as_file):
    assert read(exported(bookmarks, format_, as_file)) == bookmarks


@pytest.mark.parametrize("format_", FORMATS)
def test_a_lone_tag_of_two_words_stays_one_tag(format_):
    bookmarks = [Bookmark("https://a.example/", tags=["machine learning"])]
    assert read(exported(bookmarks, format_)) == bookmarks


def test_json_has_the_documented_shape():
    bookmark = Bookmark(
        "https://a.example/?1-A", "T", "D", "N", ["a"], folders=[("A", "B")], added=0
    )
    top = json.loads(exported([bookmark, Bookmark("x:y")], "json"))
    assert top["version"] == 1
    assert (
        top["bookmarks"][0].items()
        >= {
            "url": "https://a.example/?1-A",
            "title": "T",
            "description": "D",
            "notes": "N",
            "tags": ["a"],
            "folders": [["A", "B"]],
            "added": "1970-01-01T00:00:00Z",
        }.items()
    )
    assert top["bookmarks"][1]["added"] is None
    assert json.loads(exported([], "json")) == {"version": 1, "bookmarks": []}


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "\r=1"])
def test_no_cell_of_the_csv_starts_a_formula(text):
    bookmark = Bookmark(text, text, text, text, [text.strip()], folders=[(text,)], keyword=text)
    [row] = csv.DictReader(io.StringIO(exported([bookmark], "csv").decode(), newline=""))
    assert row["title"] == f"'{text}"
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in row.values())


def test_html_has_no_markup_from_a_bookmark():
    attack = '"><script>alert(1)</script>'
    bookmark = Bookmark(
        attack, attack, attack, attack, [attack], folders=[(attack,)], keyword=attack
    )
    assert b"<script" not in exported([bookmark], "html")
