from dataclasses import dataclass, field

Folder = tuple[str, ...]
"""Folder names, from the outermost in."""


@dataclass(slots=True)
class Bookmark:
    url: str
    title: str = ""
    description: str = ""
    """The page's summary, or the one text that an export has under a bookmark."""
    notes: str = ""
    """The person's own words."""
    tags: list[str] = field(default_factory=list)
    auto_tags: list[str] = field(default_factory=list)
    """Those of `tags` that were accepted in bulk. They do not teach the ranker."""
    folders: list[Folder] = field(default_factory=list)
    added: int | None = None
    """Unix seconds."""
    modified: int | None = None
    private: bool = False
    unread: bool = False
    archived: bool = False
    shared: bool = False
    keyword: str = ""
    """Firefox's address bar shortcut."""
    id: int = 0
    """0 until stored. Never reused."""
