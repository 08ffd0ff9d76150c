"""The questions in a Stack Exchange site's `Posts.xml`."""

import re
from collections.abc import Iterator
from xml.parsers import expat

from folktag.core.errors import FolktagError
from folktag.formats.dates import read_date
from folktag.lexicon.dumps.reading import MAX_LINE, Member, Reading
from folktag.lexicon.posts import Post
from folktag.lexicon.sources import STACK_EXCHANGE_LICENCE

_START = re.compile(r"<posts>\s*(?:<!--.{0,500}?-->\s*)?<row\s", re.DOTALL)
_TAG = re.compile(r"[^<>|]+")
_SITE = re.compile(r"((?:[a-z0-9-]+\.)+(?:com|net))(?:-Posts)?\.7z")
# Bodies quote control characters, which XML forbids even as references.
_CONTROL = re.compile(r"&#x(?:0?[0-8BCEF]|1[0-9A-F]|FFF[EF]);", re.IGNORECASE)
_MAX_ROW = 16 * MAX_LINE


def recognises(opening: str) -> bool:
    return _START.search(opening, 0, 4096) is not None


def read(member: Member, reading: Reading, owner: str) -> Iterator[Post]:
    """The file does not name its site, so questions have a URL only if the archive's name does."""
    reading.licences.add(STACK_EXCHANGE_LICENCE)
    site = _SITE.fullmatch(owner.replace("\\", "/").rpartition("/")[2])
    for line, row in _rows(member):
        if row.get("PostTypeId", "1").strip() != "1":
            continue
        if missing := [name for name in ("PostTypeId", "Title", "Tags") if not row.get(name)]:
            reading.bad_row(f"{member.name}, line {line}", f"no {missing[0]}")
            continue
        user = row.get("OwnerUserId") or row.get("OwnerDisplayName", "")
        yield Post(
            f"{owner}/{user}",
            f"https://{site[1]}/questions/{row.get('Id')}" if site else "",
            row["Title"],
            _TAG.findall(row["Tags"]),
            read_date(row.get("CreationDate")),
        )


def _rows(member: Member) -> Iterator[tuple[int, dict[str, str]]]:
    rows: list[tuple[int, dict[str, str]]] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        if name == "row":
            rows.append((parser.CurrentLineNumber, attributes))

    def refuse_entities(*declaration: object) -> None:
        raise FolktagError("It declares XML entities, which Folktag does not expand.")

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.EntityDeclHandler = refuse_entities
    text, rowless = member.text(), 0
    try:
        while chunk := text.read(MAX_LINE) + text.readline(MAX_LINE):
            parser.Parse(_CONTROL.sub(" ", chunk))
            rowless = 0 if rows else rowless + len(chunk)
            if rowless > _MAX_ROW:
                raise FolktagError(f"{member.name} has a row longer than {_MAX_ROW:,} characters.")
            yield from rows
            rows.clear()
        parser.Parse("", True)
    except expat.ExpatError as error:
        raise FolktagError(f"Its XML is damaged or cut short: {error}.") from error
    yield from rows
