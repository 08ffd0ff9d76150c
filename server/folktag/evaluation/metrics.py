"""Precision, recall and F1, as the ECML PKDD challenges define them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

DEPTHS = range(1, 11)


class Figures(NamedTuple):
    precision: float
    recall: float
    f1: float


def figures(precision: float, recall: float) -> Figures:
    """F1 comes from the mean precision and the mean recall, not from each post's."""
    return Figures(precision, recall, 2 * precision * recall / (precision + recall or 1))


@dataclass
class Curve:
    """The figures of the first 1 to 10 suggestions. A post with none has a precision of zero."""

    posts: int = 0
    _precisions: list[float] = field(default_factory=lambda: [0.0] * len(DEPTHS))
    _recalls: list[float] = field(default_factory=lambda: [0.0] * len(DEPTHS))

    def add(self, suggested: Sequence[str], chosen: Collection[str]) -> None:
        self.posts += 1
        for depth in DEPTHS:
            shown = suggested[:depth]
            right = sum(key in chosen for key in shown)
            self._precisions[depth - 1] += right / max(1, len(shown))
            self._recalls[depth - 1] += right / len(chosen)

    def at(self, depth: int) -> Figures:
        posts = max(1, self.posts)
        return figures(self._precisions[depth - 1] / posts, self._recalls[depth - 1] / posts)


@dataclass
class SetQuality:
    """For a set of tags with no order. As in Lipczak, precision leaves out empty sets."""

    _posts: int = 0
    _answered: int = 0
    _precision: float = 0
    _recall: float = 0

    def add(self, right: int, offered: int, chosen: int) -> None:
        self._posts += 1
        self._recall += right / chosen
        if offered:
            self._answered += 1
            self._precision += right / offered

    def figures(self) -> Figures:
        return figures(self._precision / max(1, self._answered), self._recall / max(1, self._posts))
