"""What a ranker is asked, and what it answers."""

from dataclasses import dataclass

from folktag.core.bookmark import Folder

RANKERS = ("lipczak", "ranksvm")
"""The papers' rankers. The default one has no name."""


@dataclass(frozen=True, slots=True)
class Question:
    url: str
    title: str = ""
    description: str = ""
    keywords: tuple[str, ...] = ()
    text: str = ""
    tags: tuple[str, ...] = ()
    """Those picked so far."""
    at: int | None = None
    """Unix seconds; now if absent."""


@dataclass(frozen=True, slots=True)
class Suggestion:
    tag: str
    score: float
    reason: str
    new: bool
    confident: bool


@dataclass(frozen=True, slots=True)
class FolderSuggestion:
    folder: Folder
    score: float
    confident: bool
