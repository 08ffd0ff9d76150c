"""Reads a page's title, description and keywords, for the command line. The server never does."""

import threading
from contextlib import suppress
from email.message import Message
from queue import Empty, SimpleQueue
from typing import NamedTuple

import requests
from bs4 import BeautifulSoup
from bs4.filter import SoupStrainer

from folktag import __version__
from folktag.core.errors import FolktagError
from folktag.core.urls import is_web

MAX_SECONDS = 10
MAX_BYTES = 1 << 20
_MAX_TEXT = 2000
_MAX_KEYWORDS = 50
_CHUNK = 1 << 14


class Page(NamedTuple):
    title: str = ""
    description: str = ""
    keywords: tuple[str, ...] = ()


def fetch_page(url: str, seconds: float = MAX_SECONDS) -> Page:
    """Raises FolktagError with the reason if the page can't be read in time."""
    if not is_web(url):
        raise FolktagError("it is not a web address")
    outcome: SimpleQueue[Page | FolktagError] = SimpleQueue()

    def work() -> None:
        try:
            outcome.put(read_page(*_download(url, seconds)))
        except FolktagError as error:
            outcome.put(error)
        except (OSError, ValueError):
            outcome.put(FolktagError("the site can't be reached"))

    # requests limits each read, not the whole: a site that sends a byte a second never times out.
    threading.Thread(target=work, daemon=True).start()
    with suppress(Empty):
        result = outcome.get(timeout=seconds)
        if isinstance(result, FolktagError):
            raise result
        return result
    raise FolktagError(f"it took more than {seconds:g} seconds")


def _download(url: str, seconds: float) -> tuple[bytes, str | None]:
    with requests.get(
        url,
        headers={"User-Agent": f"Mozilla/5.0 (compatible; Folktag/{__version__})"},
        timeout=seconds + 1,
        stream=True,
        hooks={"response": _drop_redirect_body},
    ) as response:
        if not response.ok:
            raise FolktagError(f"the site answered {response.status_code}")
        header = Message()
        header["Content-Type"] = response.headers.get("Content-Type", "text/html")
        if "html" not in header.get_content_type():
            raise FolktagError("it is not an HTML page")
        content = bytearray()
        for chunk in response.iter_content(_CHUNK):
            content += chunk
            if len(content) >= MAX_BYTES:
                # Ends between tags, since half a character would spoil the guess of the encoding.
                del content[content.rfind(b"<") :]
                break
        return bytes(content), header.get_content_charset()


def _drop_redirect_body(response: requests.Response, **_: object) -> None:
    """requests reads a redirect's body whole, however long, unless it is closed."""
    if response.is_redirect:
        response.close()


def read_page(content: bytes, charset: str | None = None) -> Page:
    soup = BeautifulSoup(
        content, "lxml", from_encoding=charset, parse_only=SoupStrainer(["title", "meta"])
    )
    meta: dict[str, list[str]] = {}
    for element in soup.find_all("meta", content=True):
        name = str(element.get("name") or element.get("property")).lower()
        meta.setdefault(name, []).append(str(element["content"]))

    def values(*names: str) -> list[str]:
        return [value for name in names for value in meta.get(name, [])]

    keywords = ",".join(values("keywords", "article:tag")).split(",", _MAX_KEYWORDS)
    return Page(
        _first([soup.title.get_text() if soup.title else "", *values("og:title")]),
        _first(values("description", "og:description")),
        tuple(filter(None, map(_tidy, keywords[:_MAX_KEYWORDS]))),
    )


def _first(texts: list[str]) -> str:
    return next(filter(None, map(_tidy, texts)), "")


def _tidy(text: str) -> str:
    return " ".join(text.split())[:_MAX_TEXT]
