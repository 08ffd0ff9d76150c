"""Brings an export into UTF-8, which is all that the readers know."""

import io
import logging
from collections.abc import Iterator

from bs4.dammit import EncodingDetector, UnicodeDammit

_BLOCK = 1 << 20

# Its warning about undecodable bytes would stand above our own message, which names the file.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def as_utf8(data: bytes) -> tuple[bytes, set[str]]:
    """The text in UTF-8, and the encodings that it was read from."""
    # Left to its own guess, it reads short Western text as Central European.
    declared = EncodingDetector.find_declared_encoding(data[:4096], is_html=True) or "utf-8"
    text, encodings = io.BytesIO(), set()
    for block in _blocks(data):
        decoded = UnicodeDammit(block, user_encodings=["utf-8", declared, "windows-1252"])
        text.write((decoded.unicode_markup or "").encode(errors="replace"))
        encodings.add(decoded.original_encoding or "")
    return text.getvalue(), encodings


def _blocks(data: bytes) -> Iterator[bytes]:
    """One emoji makes a string take four bytes a character, so a large file is never one string.

    A quote is part of no other character, except in the wide encodings, which have zero bytes.
    """
    start = 0
    while b"\0" not in data[:4096] and (end := data.find(b'"', start + _BLOCK)) > 0:
        yield data[start:end]
        start = end
    yield data[start:]
