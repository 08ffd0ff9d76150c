"""Which column or key holds what, for every format that is a flat list of records.

Names are compared in lower case with only letters and digits. Of several, the first that has a
value counts.
"""

from collections.abc import Collection
from dataclasses import dataclass, field

_USUAL = {
    "url": "url href uri link address urls weburl pageurl siteurl bookmarkurl linkurl website"
    " webaddress originalurl givenurl resolvedurl articleurl adresse enlace",
    "title": "title name pagetitle websitetitle giventitle resolvedtitle articletitle titel titre",
    "description": "description excerpt desc summary extended abstract websitedescription"
    " articleexcerpt selection",
    "notes": "notes note comment comments annotation memo",
    "highlights": "highlights annotations",
    "tags": "tags tagnames tag labels label documenttags manualtags keywords categories",
    "folders": "folders folder folderpath path collection category list",
    "added": "added time dateadded adddate addedat addedon timeadded created createdat createdon"
    " datecreated creationdate savedat saveddate datesaved saved timestamp date datetime",
    "modified": "modified datemodified lastmodified modifiedat updated updatedat lastupdate",
    "private": "private isprivate",
    "unread": "unread toread readlater",
    "archived": "archived isarchived archive",
    "state": "status state",
    "keyword": "keyword shortcuturl",
}


@dataclass(frozen=True, eq=False)
class Layout:
    signs: str = ""
    """The names by which the layout is known. A record must have all of them."""
    names: dict[str, str] = field(default_factory=dict)
    """Where the layout departs from the usual names."""
    tag_separator: str | None = None
    """By default, the first of `,`, `|` and `;` that a value holds."""
    folder_separator: str | None = "/"
    escaped: bool = False
    """Whether titles and descriptions hold HTML entities."""
    day_first: bool | None = None

    def names_for(self, meaning: str) -> list[str]:
        return self.names.get(meaning, _USUAL.get(meaning, "")).split()


MEANINGS = (*_USUAL, "public", "shared", "read")

ANY = Layout()
PINBOARD = Layout(
    "href extended",
    {"title": "description", "description": "extended", "public": "shared"},
    tag_separator=" ",
)
READING_LIST_HTML = Layout(names={"state": "folder"}, tag_separator=",", folder_separator=None)

_BY_SERVICE = {
    "Pinboard and Delicious": PINBOARD,
    "Pinboard without notes": Layout("href description time", PINBOARD.names, tag_separator=" "),
    "Pocket": Layout("timeadded status", tag_separator="|"),
    "Instapaper": Layout("selection folder", {"state": "folder"}, folder_separator=None),
    "Raindrop": Layout("excerpt created", tag_separator=","),
    "linkding": Layout("tagnames", {"shared": "shared"}),
    "wallabag 1": Layout("isread isfav", {"archived": "isread", "read": "isread"}),
    "wallabag 2": Layout("isarchived isstarred", {"read": "isarchived"}),
    "wallabag CSV": Layout("mimetype creationdate", day_first=True),
    "Readability": Layout("articleurl", {"read": "archive"}, escaped=True),
    "Readwise Reader": Layout("documenttags", {"state": "location"}),
    "buku": Layout("uri index tags", tag_separator=","),
}


def layout_of(names: Collection[str]) -> Layout:
    for layout in _BY_SERVICE.values():
        if all(sign in names for sign in layout.signs.split()):
            return layout
    return ANY


def plain_name(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


def has_address(names: Collection[str]) -> bool:
    return any(plain_name(name) in ANY.names_for("url") for name in names)


def unknown_names(names: Collection[str]) -> list[str]:
    """The names that mean nothing to us, unless they are those of a known service."""
    if layout_of([plain_name(name) for name in names]) is not ANY:
        return []
    known = {"", "id", *" ".join(_USUAL.values()).split()}
    return [name for name in names if plain_name(name) not in known]
