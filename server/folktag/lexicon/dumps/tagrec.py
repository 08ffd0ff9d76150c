"""TagRec's `"user";"resource";"time";"tag,tag"` files. They have no titles."""

import csv
import re
from collections.abc import Iterator

from folktag.formats.dates import read_date
from folktag.lexicon.dumps.reading import Member, Reading
from folktag.lexicon.posts import Post

_ROW = re.compile(r'^(?: *"? *\d+ *"? *;){3}', re.MULTILINE)


def recognises(opening: str) -> bool:
    """Three numbers start a row, in the first line or under a header, and no URL follows."""
    rows = "\n".join(opening.splitlines()[:5])
    return _ROW.search(rows) is not None and ";http" not in rows.replace('"', "")


def read(member: Member, reading: Reading, owner: str) -> Iterator[Post]:
    for number, line in member.lines(reading):
        try:
            fields = next(csv.reader([line], delimiter=";", skipinitialspace=True, strict=True))
            user, resource, time, tags = map(str.strip, fields[:4])
        except (csv.Error, ValueError):
            user = resource = ""
        if user and resource.isdecimal():
            yield Post(user, resource, "", tags.split(","), read_date(time))
        elif line.strip('"; \n'):
            reading.bad_line(member, number, line, "not user;resource;time;tags")
