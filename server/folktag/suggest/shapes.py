"""The kind of page, as far as its address and title show: tags like `tool` follow it."""

import re

import numpy as np

from folktag.core.urls import path_of
from folktag.core.words import is_unspaced
from folktag.suggest.arrays import Array

_DATED = re.compile(r"/(?:19|20)\d\d[/-]")
_ARTICLE = re.compile(r"blog|post|article|news|stor[yi]")
_VERSION = re.compile(r"\d\.\d|\bv\d")


def shape_of(url: str, title: str) -> int:
    """One bit for each trait."""
    path, title = path_of(url)[:200].lower().rstrip("/"), title[:200]
    depth, length = path.count("/"), title.count(" ")
    traits = (
        depth == 0,
        depth <= 1,
        depth <= 2,
        path.count("-") >= 3,
        path.endswith(".pdf"),
        _DATED.search(path),
        _ARTICLE.search(url[:200]),
        length < 3,
        length < 7,
        _VERSION.search(title),
        "?" in title,
        title[:1].isdigit() or title[:4].lower() == "how ",
        is_unspaced(title),
    )
    return sum(1 << bit for bit, trait in enumerate(traits) if trait)


def shape_likeness(one: Array | int, other: Array) -> Array:
    return np.asarray(np.exp(np.bitwise_count(one ^ other).astype(np.float32) * -0.6))
