import bz2
import gzip
import lzma

import pytest
from hypothesis import given
from hypothesis import strategies as st

from folktag.core.errors import FolktagError
from folktag.lexicon.dumps import read_dump
from folktag.lexicon.dumps.bibsonomy import without_latex
from folktag.lexicon.dumps.reading import MAX_LINE, Reading
from support.lexicons import (
    BIBSONOMY,
    HETREC,
    POSTS_XML,
    TAGREC,
    about,
    json_lines,
    seven_zipped,
    tarred,
    zipped,
)
from support.shared import SHARED, needs_shared

LINES = json_lines(about("animal"))
NETSCAPE = b"""<!DOCTYPE NETSCAPE-Bookmark-file-1><DL>
<DT><A HREF="https://a.example/" TAGS="one,two">A</A>
<DT><A HREF="https://b.example/" TAGS="secret" PRIVATE="1">B</A></DL>"""
PACKINGS = {
    "plain": lambda data: data,
    "gzip": gzip.compress,
    "bzip2": bz2.compress,
    "xz": lzma.compress,
    "zip": lambda data: zipped({"README": b"About this.", "in/data": data}),
    "tgz": lambda data: gzip.compress(tarred({"README": b"About this.", "in/data": data})),
    "7z": lambda data: seven_zipped({"README": b"About this.", "in/data": data}),
}


@pytest.fixture
def read(tmp_path):
    def read(content, reading=None, name="dump"):
        (tmp_path / name).write_bytes(content)
        return list(read_dump(tmp_path / name, reading))

    return read


def told(posts):
    return [(post.url, post.title, sorted(post.tags), post.time) for post in posts]


def test_bibsonomy_gives_bookmarks_and_publications_but_no_spam(read):
    reading = Reading()
    posts = read(gzip.compress(tarred(BIBSONOMY)), reading)
    assert told(posts) == [
        ("https://cpp.example/", "A tour of C:\\", ["C++", "system:unfiled"], 1199243045),
        ("publication:abc", "Gödel's proof", ["logic"], 1201921445),
        ("publication:abc", "Gödel's proof", ["math"], 1204427045),
    ]
    assert len({post.user for post in posts}) == 3
    assert reading.bad_rows == 0


def test_latex_in_a_title_becomes_plain_letters():
    assert (
        without_latex(r"{F}ran\c{c}ois, Gau{\ss} \& {\'\i}ndice $k$") == "François, Gauß & índice k"
    )


def test_an_unpacked_dump_is_read_from_its_folder(read, tmp_path):
    (tmp_path / "folder").mkdir()
    for name, content in HETREC.items():
        (tmp_path / "folder" / f"{name}.gz").write_bytes(gzip.compress(content))
    assert list(read_dump(tmp_path / "folder")) == read(zipped(HETREC))


def test_hetrec_is_latin_1_without_quoting(read):
    reading = Reading()
    assert told(read(zipped(HETREC), reading)) == [
        ("http://cafe.example/a", '"Café culture', ["café", "paris"], 1289255362),
        ("http://cafe.example/a", '"Café culture', ["paris"], 1289255369),
    ]
    assert "non-commercial" in reading.licences.pop()


def test_a_copy_of_hetrec_in_utf_8_reads_the_same(read):
    recoded = {name: content.decode("latin-1").encode() for name, content in HETREC.items()}
    assert read(zipped(recoded)) == read(zipped(HETREC))


def test_stack_exchange_gives_questions_with_either_form_of_tags(read):
    archive = seven_zipped({"Comments.xml": b"<comments/>", "Posts.xml": POSTS_XML})
    site = "https://coffee.stackexchange.com"
    assert told(read(archive, name="coffee.stackexchange.com.7z")) == [
        (f"{site}/questions/1", "Crème & sugar?", ["milk", "whole-bean"], 1422389372),
        (f"{site}/questions/3", "Cold brew", ["c#", "cold-brew"], None),
    ]


def test_tagrec_rows_have_the_resource_in_place_of_a_url(read):
    assert read(TAGREC)[0][:5] == ("0", "28", "", ["tagging", "web2.0"], 828441691)


@pytest.mark.parametrize("packing", PACKINGS)
@pytest.mark.parametrize("dump", [LINES, POSTS_XML, NETSCAPE], ids=["lines", "xml", "export"])
def test_packing_makes_no_difference(read, dump, packing):
    assert told(read(PACKINGS[packing](dump))) == told(read(dump)) != []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_lines_saved_on_windows_are_still_a_community_s(read, encoding):
    assert read(LINES.decode().replace("\n", "\r\n").encode(encoding)) == about("animal")


@pytest.mark.parametrize(
    "export",
    [
        NETSCAPE,
        b'{"title": "A", "tags": ["one", "two"]}\n{"title": "B", "tags": ["x"], "private": true}',
        b'{"version": 1, "bookmarks": [\n{"url": "https://a.example/", "tags": ["one", "two"]}\n]}',
        b"id;folder;added;url;tags\n1;2;1700000000;https://a.example/;one,two\n",
        b'{"url": "a", "tags": ["one", "two"]}\n{"url": "b", "tags": ["x"], "is_private": "yes"}',
        b'<posts user="x"><post href="https://a.example/" tag="one two"/></posts>',
    ],
)
def test_an_export_is_personal_and_loses_its_private_bookmarks(read, export):
    assert [(post.tags, post.personal) for post in read(export)] == [(["one", "two"], True)]


@pytest.mark.parametrize(
    ("dump", "posts", "bad", "first"),
    [
        (b"{oops\n\n" + LINES + b'{"tags": []}\n[1]\n', 3, 3, "dump, line 1: JSON is malformed"),
        (LINES + b'{"url": "u", "tags": 5}\n', 3, 1, "line 4: Expected `array`, got `int`"),
        (LINES + b"x" * 3 * MAX_LINE + b"\n" + LINES, 6, 1, "line 4: longer than"),
        (TAGREC + b'"2";"29"\n', 2, 1, "line 3: not user;resource;time;tags"),
        (POSTS_XML.replace(b'Title="Cold', b'Name="'), 1, 1, "line 6: no Title"),
        (zipped(HETREC | {"tags.dat": b"id\tvalue\n2\tparis\n1\n"}), 2, 2, "tags.dat, line 3"),
        (tarred(BIBSONOMY | {"dump/bookmark": b"10\tshort\n"}), 2, 2, "bookmark, line 1"),
    ],
    ids=range(7),
)
def test_bad_rows_are_counted_and_placed(read, dump, posts, bad, first):
    reading = Reading()
    assert (len(read(dump, reading)), reading.bad_rows) == (posts, bad)
    assert first in reading.examples[0]


def flipped(data, place):
    return data[:place] + bytes([data[place] ^ 1]) + data[place:][1:]


STORED_TGZ = gzip.compress(tarred(BIBSONOMY), compresslevel=0)
REFUSALS = {
    "It is empty": b"",
    "Nor is it a BibSonomy": b"Dear diary,\n",
    "cut short or encrypted: Compressed file ended": gzip.compress(LINES)[:-12],
    "cut short or encrypted: File is not a zip": zipped(HETREC)[:-30],
    "CRC check failed": flipped(STORED_TGZ, STORED_TGZ.index(b"logic")),
    "can't be unpacked": seven_zipped({"Posts.xml": POSTS_XML})[:-30],
    "XML is damaged or cut short": POSTS_XML[:-20],
    "declares XML entities": b'<!DOCTYPE p [<!ENTITY a "b">]><posts><row Title="&a;"/></posts>',
    "without bibtex and bookmark": tarred({"tas": BIBSONOMY["dump/tas"]}),
    "names no `id` column": zipped(HETREC | {"tags.dat": b"1\tparis\n"}),
    "None of its rows can be read": b'<posts><row Id="1"/></posts>',
    "zstd -d": b"\x28\xb5\x2f\xfd",
}


@pytest.mark.parametrize("message", REFUSALS)
def test_a_dump_that_can_t_be_read_is_refused_with_the_cause(read, message):
    with pytest.raises(FolktagError, match=f"Can't read .*dump. .*{message}"):
        read(REFUSALS[message])


@pytest.mark.parametrize("packing", ["gzip", "zip", "7z"])
def test_unpacking_stops_at_the_limit(read, packing):
    with pytest.raises(FolktagError, match="larger than the limit of 1 MB"):
        read(PACKINGS[packing](LINES + b" " * 2 * 10**6), Reading(max_unpacked=10**6))


def test_a_name_in_an_archive_never_becomes_a_path(read, tmp_path):
    (tmp_path / "scratch").mkdir()
    assert read(tarred({"../escaped": LINES}), Reading(scratch=tmp_path / "scratch"))
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["dump", "home", "scratch"]


@st.composite
def mutated(draw, data):
    data = bytearray(data)
    pieces = st.binary(max_size=3) | st.sampled_from(
        [b"\\", b"\t", b"\n", b'"', b"&#0;", b"9" * 30]
    )
    for _ in range(draw(st.integers(1, 4))):
        place = draw(st.integers(0, len(data)))
        data[place : place + draw(st.integers(0, 3))] = draw(pieces)
    return bytes(data)


def mutated_tables(files):
    changes = [
        mutated(data).map(lambda new, name=name: {name: new}) for name, data in files.items()
    ]
    return st.one_of(changes).map(lambda change: tarred(files | change))


DAMAGED = {
    "lines": mutated(LINES),
    "xml": mutated(POSTS_XML),
    "tagrec": mutated(TAGREC),
    "bibsonomy": mutated_tables(BIBSONOMY),
    "hetrec": mutated_tables(HETREC),
    "zip": mutated(zipped(HETREC)),
    "7z": mutated(seven_zipped({"Posts.xml": POSTS_XML})),
}


@pytest.mark.parametrize("kind", DAMAGED)
@given(data=st.data())
def test_a_mutated_dump_gives_posts_or_a_clear_error(tmp_path_factory, kind, data):
    path = tmp_path_factory.getbasetemp() / "mutated"
    path.write_bytes(data.draw(DAMAGED[kind]))
    try:
        posts = list(read_dump(path))
    except FolktagError as error:
        assert str(error).startswith("Can't read")
    else:
        assert all(
            "".join([post.user, post.url, post.title, *post.tags]).encode() for post in posts
        )


@needs_shared
@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("delicious-2009.jsonl.gz", 899),
        ("bibsonomy-core3-test.csv.gz", 788),
        ("coffee.Posts.xml", 225),
    ],
)
def test_real_dumps_are_read_whole(name, count):
    reading = Reading()
    assert len(list(read_dump(SHARED / "corpora" / "dumps" / name, reading))) == count
    assert (reading.bad_rows, reading.personal) == (0, False)
