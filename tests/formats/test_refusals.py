"""Files that hold nothing, are damaged or are past a limit get an error that names the cause."""

import gzip
import json
import plistlib
import random
import tracemalloc
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from folktag.core.bookmark import Bookmark
from folktag.core.errors import FolktagError
from folktag.formats import entries
from folktag.formats.detect import read_file
from folktag.formats.export import FORMATS, encoded
from support.imports import browser_files, netscape, read, zipped
from support.shared import SHARED, needs_shared

URL = "https://a.example/"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n", "It is empty"),
        (netscape(""), "It holds no bookmarks"),
        ("url,title\n,Lost", 'no bookmarks .line 2: "Lost" has no address'),
        (f'<html><body>Not found. <a href="{URL}">Home</a>', "a web page"),
        ("name,age\nx,3\n", "a table with a URL column"),
        ('{"error": "denied"}', "without a list of bookmarks .keys: error"),
        (f'[{{"url": "{URL}"}}, {{"u', "damaged or cut short"),
        (f'<posts><post href="{URL}"/>', "damaged, cut short"),
        ('{"version": 2, "bookmarks": [{"url": "x", "added": 1, "folders": []}]}', "newer Folktag"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a bookmark export"),
        (b"mozLz40\0\x10\0\0\0broken", "damaged or cut short"),
        (b"SQLite format 3\0" + b"x" * 4096, "database is damaged"),
        (zipped({"a.txt": URL})[:-30], "damaged, cut short"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_file_with_nothing_to_import_names_the_cause(content, cause):
    with pytest.raises(FolktagError, match=cause):
        read(content)


def nested(kind, depth):
    if kind == "html":
        return netscape("<DT><H3>F</H3><DL>" * depth + f'<DT><A HREF="{URL}">T</A>')
    if kind == "xbel":
        return (
            "<xbel>"
            + "<folder><title>F</title>" * depth
            + f'<bookmark href="{URL}"/>'
            + "</folder>" * depth
            + "</xbel>"
        )
    if kind == "csv":
        return f"url,folder\n{URL},{'F/' * depth}"
    return (
        '{"title": "", "children": ['
        + '{"title": "F", "children": [' * depth
        + json.dumps({"uri": URL})
        + "]}" * (depth + 1)
    )


@pytest.mark.parametrize("kind", ["html", "xbel", "csv", "json"])
def test_folders_may_be_200_deep_and_no_deeper(kind):
    assert read(nested(kind, 200))[0].folders == [("F",) * 200]
    for depth in (201, 50_000):
        with pytest.raises(FolktagError, match=r"limit of 200|too deeply nested"):
            read(nested(kind, depth))


@pytest.mark.parametrize(
    ("head", "entry", "tail"),
    [
        ("<DL>", '<DT><A HREF="x:y">', ""),
        ("[", "{},", "{}]"),
        ("url\n", "x:y\n", ""),
        ("", "http://a\n", ""),
        ("", '{"url":"x"}\n', ""),
    ],
)
def test_more_than_a_million_entries_are_refused_before_the_first_is_read(
    tmp_path, head, entry, tail
):
    (path := tmp_path / "many").write_text(head + entry * 1_000_001 + tail)
    with pytest.raises(FolktagError, match="limit of 1,000,000"):
        next(read_file(path))


def test_a_file_over_a_gigabyte_is_refused_unread(tmp_path):
    with (tmp_path / "large").open("wb") as file:
        file.truncate(entries.MAX_BYTES + 1)
    with pytest.raises(FolktagError, match="limit of 1 GB"):
        next(read_file(tmp_path / "large"))


@pytest.mark.parametrize(
    "pack",
    [
        gzip.compress,
        lambda data: zipped({"a": data}),
        lambda data: zipped({"a.gz": gzip.compress(data)}),
        lambda data: b"mozLz40\0" + len(data).to_bytes(4, "little"),
    ],
)
def test_the_size_limit_counts_unpacked_bytes_without_holding_them(monkeypatch, pack):
    monkeypatch.setattr(entries, "MAX_BYTES", 20_000_000)
    bomb = pack(bytes(30_000_000))
    tracemalloc.start()
    try:
        with pytest.raises(FolktagError, match="limit of 1 GB"):
            read(bomb)
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


def test_xml_reads_no_other_file_and_expands_no_entity(tmp_path):
    (tmp_path / "other.dtd").write_text('<!ENTITY secret "leaked">')
    other = (tmp_path / "other.dtd").as_uri()
    body = f'<xbel><bookmark href="{URL}"><title>T&secret;</title></bookmark></xbel>'
    assert read(f'<!DOCTYPE xbel SYSTEM "{other}">{body}')[0].title == "T"
    for declaration in (f'SYSTEM "{other}"', '"inline"'):
        with pytest.raises(FolktagError, match="declares XML entities"):
            read(f"<!DOCTYPE xbel [<!ENTITY secret {declaration}>]>{body}")


def test_a_property_list_folder_inside_itself_is_read_once():
    children = [{"WebBookmarkType": "WebBookmarkTypeLeaf", "URLString": URL}]
    children.append({"Title": "Loop", "Children": children})
    top = {"Children": [{"Title": "A", "Children": children}]}
    assert read(plistlib.dumps(top, fmt=plistlib.FMT_BINARY)) == [Bookmark(URL, folders=[("A",)])]


@pytest.mark.parametrize(
    "head",
    [netscape(""), netscape('<DT><A HREF="x:y">T</A><DD>'), "url,tags\nx:y,[", f"{URL}\n"],
    ids=range(4),
)
@pytest.mark.parametrize(
    "piece",
    ["<a ", '<a href="', 'a="', '" ', "<dd>", "<p>", "<", "[", "a.", " ", "</dl>", "<h3>", "'"],
)
def test_a_long_run_of_one_fragment_does_not_hang(head, piece):
    with suppress(FolktagError):
        assert read(head + piece * 30_000 + "]")


def mutated(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(data) + 1)
        span = slice(at, at + rng.choice([0, 1, 1, 8, 200, len(data)]))
        junk = [b"", b'"', b"<", b"null", b"[]", b"\n", b"\0", b"-1e999", rng.randbytes(2)]
        data[span] = rng.choice([*junk, data[span] * 2])
    return bytes(data)


def assert_mutations_are_read_or_refused(paths, rounds):
    rng = random.Random(1)
    for path in sorted(paths):
        for _ in range(rounds):
            with suppress(FolktagError):
                found = [
                    e for e in read(mutated(path.read_bytes(), rng)) if isinstance(e, Bookmark)
                ]
                assert all(bookmark.url for bookmark in found)
                assert all(b"".join(encoded(found, format_)) for format_ in FORMATS)


def test_mutated_browser_files_and_exports_give_bookmarks_or_a_clear_error(tmp_path):
    folder = browser_files(tmp_path)
    bookmarks = list(read_file(folder / "firefox/bookmarks.json"))
    for format_ in FORMATS:
        (folder / format_).write_bytes(b"".join(encoded(bookmarks, format_)))
    (folder / "zip").write_bytes(zipped({"csv": (folder / "csv").read_bytes()}))
    assert_mutations_are_read_or_refused(filter(lambda path: path.is_file(), folder.rglob("*")), 15)


@needs_shared
def test_mutated_public_samples_give_bookmarks_or_a_clear_error():
    assert_mutations_are_read_or_refused((SHARED / "samples/exports").glob("*/*"), 8)


KEYS = st.sampled_from(
    "url uri href title name tags folders added version bookmarks roots children collections links"
    " lists content createdAt id parentId root annos highlights state".split()
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from([URL, "", "[1]", "tagsFolder"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=6),
)


@settings(max_examples=200)
@given(JSON)
def test_json_of_any_shape_gives_bookmarks_or_a_clear_error(value):
    with suppress(FolktagError):
        assert any(isinstance(entry, Bookmark) for entry in read(json.dumps(value)))
