import gzip
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from folktag.core.errors import FolktagError
from folktag.system.page import MAX_BYTES, Page, fetch_page, read_page
from support.site import web_site

HTML = {"Content-Type": "text/html"}


def fetch(status, headers, body, **options):
    with web_site({"/": (status, headers, body)}) as url:
        return fetch_page(url, **options)


def test_reads_title_description_and_keywords():
    page = read_page(
        b"""<title> Fish &amp;\n chips </title><meta name="Description" content="A recipe">
        <meta name="keywords" content="food, uk,"><meta property="article:tag" content="cod">
        <body><svg><title>An icon</title></svg>"""
    )
    assert page == Page("Fish & chips", "A recipe", ("food", "uk", "cod"))


def test_open_graph_fills_in_for_an_empty_title():
    page = read_page(b'<title> </title><meta property="og:title" content="Shared title">')
    assert page.title == "Shared title"


@given(st.binary(max_size=200))
def test_any_bytes_give_a_page(content):
    assert "\n" not in read_page(b"<title>" + content).title


def test_the_charset_of_the_header_is_used():
    headers = {"Content-Type": "text/html; charset=koi8-r"}
    assert fetch(200, headers, ["<title>Привет</title>".encode("koi8-r")]).title == "Привет"


def endless(start=b""):
    yield start
    for _ in range(200 * MAX_BYTES // 60_000):
        yield "<p>éé ééé".encode() * 4000
    pytest.fail("read far past the limit")


def test_only_the_start_of_a_huge_page_is_read():
    assert (
        fetch(200, HTML, endless("<meta charset=utf-8><title>Café</title>".encode())).title
        == "Café"
    )


def test_the_limit_is_on_the_unpacked_size():
    body = gzip.compress(
        b"<title>Small</title>" + b"<p>" * MAX_BYTES + b"<meta name=description content=late>"
    )
    assert fetch(200, {**HTML, "Content-Encoding": "gzip"}, [body]) == Page("Small")


def test_a_redirect_is_followed_without_reading_its_body():
    body = endless()
    pages = {"/": (302, {"Location": "/new"}, body), "/new": (200, HTML, [b"<title>New</title>"])}
    with web_site(pages) as url:
        assert fetch_page(url).title == "New"
    assert next(body)


def test_a_page_that_trickles_is_given_up():
    finished = threading.Event()

    def trickle():
        while not finished.wait(0.02):
            yield b" "

    with web_site({"/": (200, HTML, trickle())}) as url:
        try:
            with pytest.raises(FolktagError, match="more than"):
                fetch_page(url, seconds=0.3)
        finally:
            finished.set()


@pytest.mark.parametrize(
    ("status", "headers", "reason"),
    [
        (404, HTML, "answered 404"),
        (200, {"Content-Type": "application/pdf"}, "not an HTML page"),
        (302, {"Location": "/"}, "can't be reached"),
        (302, {"Location": "file:///nothing"}, "can't be reached"),
    ],
)
def test_failures_name_their_cause(status, headers, reason):
    with pytest.raises(FolktagError, match=reason):
        fetch(status, headers, [])


@pytest.mark.parametrize("url", ["file:///nothing", "javascript:1", "http://", "http://[/"])
def test_addresses_that_cannot_be_fetched_are_refused(url):
    with pytest.raises(FolktagError):
        fetch_page(url)
