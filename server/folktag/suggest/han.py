"""Finds tags in Chinese characters, which are written without spaces."""

import re
from collections.abc import Callable, Iterator

RUN = re.compile("[\u3005\u3400-\u9fff]{2,}")
_PARTICLES = re.compile("[的了和与及是在之]")
_LONGEST = 8


def han_words(text: str, is_known: Callable[[str], bool]) -> Iterator[str]:
    """Known tags of three characters or more, wherever they stand, and likely words."""
    for run in RUN.findall(text):
        for start in range(len(run)):
            for end in range(start + 3, min(len(run), start + _LONGEST) + 1):
                if is_known(run[start:end]):
                    yield run[start:end]
        for piece in _PARTICLES.split(run):
            if 2 <= len(piece) <= 4:
                yield piece
            # Most words have two characters, so every other pair straddles two words.
            if len(piece) >= 4:
                yield from (piece[start : start + 2] for start in range(0, len(piece) - 1, 2))
