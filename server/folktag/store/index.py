"""What the full-text index holds for a bookmark.

Besides words it holds marks: tokens that stand for a tag, a site, a folder or a flag, so that one
index answers every kind of search term. Marks begin with a private-use character, which `fold`
removes from all other text.
"""

import re
import unicodedata
from functools import lru_cache
from urllib.parse import unquote

from folktag.core.bookmark import Bookmark, Folder
from folktag.core.tags import tag_key
from folktag.core.urls import host_of

_TAG, _SITE, _FOLDER, TOP_FOLDER, UNTAGGED, UNREAD, _PLUSES, _SHARP = map(
    chr, range(0xE000, 0xE008)
)
_SIGN = re.compile(r"(?:\+(?<=[A-Za-z]\+)\+|#(?<=[A-Za-z]#))(?![\w/!])")
_PLAIN_LETTERS = {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"}
_ACCENTS = ((0x300, 0x36F), (0x591, 0x5BD), (0x64B, 0x65F), (0xFE00, 0xFE0F))


def entry(bookmark: Bookmark) -> tuple[int, str, str, str, str, str, str]:
    """A row of the `search` table."""
    url, names = bookmark.url, bookmark.tags
    marks = [site_mark(host_of(url)), *map(tag_mark, names)]
    if not names:
        marks.append(UNTAGGED)
    if bookmark.unread:
        marks.append(UNREAD)
    for folder in bookmark.folders:
        marks += TOP_FOLDER, folder_marks(folder)
    return (
        bookmark.id,
        fold(bookmark.title),
        fold(readable(url)),
        fold(bookmark.description),
        fold(bookmark.notes),
        fold(" ".join(names)),
        " ".join(marks),
    )


def readable(url: str) -> str:
    """Without escapes, and without the beginning that nearly every address has."""
    return unquote(url.removeprefix("https://").removeprefix("http://").removeprefix("www."))


def fold(text: str) -> str:
    """Text as it is indexed and sought. SQLite itself splits it and folds ASCII case."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_FOLDED)
    if "++" in text or "#" in text:
        # Keeps C++ and C# apart from C.
        text = _SIGN.sub(lambda sign: f" {_SHARP if sign[0] == '#' else _PLUSES} ", text)
    return text


@lru_cache(maxsize=1 << 16)
def tag_mark(tag: str) -> str:
    return _TAG + _token(tag)


@lru_cache(maxsize=1 << 14)
def site_mark(host: str) -> str:
    """Starts with the mark of every domain that the host belongs to."""
    return _SITE + _token(".".join(reversed(host.split("."))) + ".")


@lru_cache(maxsize=1 << 13)
def folder_marks(folder: Folder) -> str:
    """One mark for each step of the path. A slash inside a name also makes a step."""
    steps = (" ".join(step.split()) for name in folder for step in name.split("/"))
    return " ".join(_FOLDER + _token(step) for step in steps if step)


def _token(name: str) -> str:
    return tag_key(name).encode(errors="replace").hex()


class _Folded(dict[int, str]):
    """A table for `str.translate` that works out each character when it is first seen."""

    def __missing__(self, code: int) -> str:
        decomposed = unicodedata.normalize(
            "NFKD", unicodedata.normalize("NFKD", chr(code)).casefold()
        )
        plain = "".join(map(_fold_character, decomposed))
        self[code] = "".join(map(_set_apart, unicodedata.normalize("NFC", plain)))
        return self[code]


_FOLDED = _Folded({code: chr(code) for code in range(128)})


def _fold_character(character: str) -> str:
    if any(first <= ord(character) <= last for first, last in _ACCENTS):
        return ""
    if unicodedata.category(character)[0] in "CSP" and not character.isascii():
        return " "
    return _PLAIN_LETTERS.get(character, character)


def _set_apart(character: str) -> str:
    """Where no spaces mark the words, each character is a token and a word is a phrase.

    Korean has spaces, but joins particles and compounds to its words.
    """
    # Its patterns take a tenth of a whole `folktag search` to compile, and ASCII never gets here.
    from folktag.core.words import is_unspaced

    return f" {character} " if is_unspaced(character) or "가" <= character <= "힣" else character
