"""The words of a text, in any script."""

import re
import unicodedata

from folktag.core.tags import match_key

_KATAKANA = "\u30a1-\u30fa\u30fc"
_HIRAGANA = "\u3041-\u309f"
_UNSPACED = "\u3005\u3400-\u9fff\uf900-\ufaff\u0e01-\u0eff\u1000-\u109f\u1780-\u17d3"
_MARKS = "\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0966-\u0dff"
_LETTERS = rf"(?:[^\W_{_KATAKANA}{_HIRAGANA}{_UNSPACED}]|[{_MARKS}])++"


def _word_pattern(letters: str) -> str:
    return rf"{letters}(?:[.'’]{letters})*(?:(?:\+\+?|#)(?![A-Za-z0-9]))?"


# Most titles are ASCII, where a plain character class is several times as fast.
_ASCII_WORD = re.compile(_word_pattern("[A-Za-z0-9]++"))
_WORD = re.compile(rf"({_word_pattern(_LETTERS)}|[{_KATAKANA}]{{2,}})|([{_UNSPACED}]+)")
_POSSESSIVE = re.compile(r"['’][sS]\b")
_ELISION = re.compile(r"\b(?:[cdjlmnst]|qu)['’](?=[^\W\d])", re.IGNORECASE)
_UNSPACED_CHARACTER = re.compile(f"[{_KATAKANA}{_HIRAGANA}{_UNSPACED}]")


def words(text: str) -> list[str]:
    """Words as written, in order. `Node.js`, `C++` and `don't` are one word each.

    Scripts written without spaces give overlapping character pairs. A run of katakana is one
    word, and hiragana, which mostly carries grammar, gives none.
    """
    if "'" in text or "’" in text:
        text = _ELISION.sub("", _POSSESSIVE.sub("", text))
    if text.isascii():
        return _ASCII_WORD.findall(text)
    found: list[str] = []
    for word, run in _WORD.findall(unicodedata.normalize("NFKC", text)):
        if word:
            found.append(word)
        else:
            found.extend(run[i : i + 2] for i in range(max(1, len(run) - 1)))
    return found


def word_keys(text: str) -> list[str]:
    """The distinct words of a text in matching form, in order."""
    return list(dict.fromkeys(map(match_key, words(text))))


def is_unspaced(text: str) -> bool:
    """Whether the text holds a script that is written without spaces."""
    return not text.isascii() and _UNSPACED_CHARACTER.search(text) is not None
