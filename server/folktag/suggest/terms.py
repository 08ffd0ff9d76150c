"""The terms by which pages are compared: word stems, the host, and the site's section."""

import re
import unicodedata
from functools import lru_cache
from urllib.parse import unquote

import Stemmer

from folktag.core.stopwords import STOP_WORDS
from folktag.core.tags import match_key
from folktag.core.urls import host_of, path_of
from folktag.core.words import words
from folktag.suggest.shapes import shape_of

TITLE_CHARACTERS = 400
_PATH_CHARACTERS = 200
_STEMMER = Stemmer.Stemmer("english", 0)
_ACCENTS = re.compile("[\u0300-\u036f]")
_PATH_NOISE = re.compile(r"\.(?:s?html?|php|aspx?|jsp|cfm|cgi)$|[.+#]")
_IDENTIFIER = re.compile(r"\d{3}|^\d+$|\d[a-z]+\d|^.{25}")
_HOST_NOISE = frozenset(("co", "com", "org", "ac", "gov", "net", "m", "en"))


@lru_cache(maxsize=1 << 17)
def stem(key: str) -> str:
    if not key.isascii():
        key = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", key)))
    return str(_STEMMER.stemWord(key))


@lru_cache(maxsize=1 << 14)
def host_words(host: str) -> tuple[str, ...]:
    labels = host.split(".")
    named = (label for label in labels[:-1] or labels if label not in _HOST_NOISE)
    return tuple(word for word in words(" ".join(named)) if not word.isdigit() and word != "xn")


def path_words(path: str) -> list[str]:
    found = words(_PATH_NOISE.sub(" ", unquote(path[:_PATH_CHARACTERS])))
    return [word for word in found if word.isalpha() or not _IDENTIFIER.search(word.lower())]


def content_stems(keys: list[str]) -> list[str]:
    return [stem(key) for key in keys if key not in STOP_WORDS]


class Terms:
    """A page's title and address, taken apart."""

    def __init__(self, url: str, title: str) -> None:
        title = title[:TITLE_CHARACTERS]
        path = path_of(url)
        self.host = host_of(url)[:_PATH_CHARACTERS]
        self.host_words = host_words(self.host)
        self.path_words = path_words(path)
        self.title_keys = list(dict.fromkeys(map(match_key, words(title))))
        address = dict.fromkeys(map(match_key, (*self.host_words, *self.path_words)))
        address_only = [key for key in address if key not in self.title_keys]
        self.stems = list(dict.fromkeys(content_stems(self.title_keys + address_only)))
        section = path[1:].partition("/")[0][:40].lower()
        self.sites = [f"@{self.host}", f"@{self.host}/{section}"] if self.host else []
        self.shape = shape_of(url, title)
        self.address = " ".join(list(address)[:12])
        self.text = title if self.title_keys else self.address
        """What the embedding model reads. Address words beside a title only blur it."""
