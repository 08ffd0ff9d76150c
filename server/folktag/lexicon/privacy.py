"""What is kept out of a lexicon that is made from a person's own bookmarks."""

import re
from dataclasses import dataclass

from folktag.core.tags import match_key
from folktag.core.urls import host_of
from folktag.core.words import word_keys
from folktag.lexicon.posts import Post

# A URL, an e-mail address, an IP address or a dotted name. `Node.js` and `ASP.NET` are subjects.
_ADDRESS = re.compile(
    r"://|\w@\w|\d\.\d{1,3}\.\d{1,3}\.\d|\w(?<!\basp)(?<!\bvb)\.(?!js\b)[^\W\d_]{2}", re.IGNORECASE
)
# Cleaning takes quotes and commas off a tag, so they don't hide its dot.
_HIDDEN = re.compile(r"""[\s,;"']*\.""")


@dataclass(frozen=True)
class Privacy:
    min_count: int = 3
    """A tag, word or pair seen fewer times than this is left out."""
    addresses: bool = False
    """Whether hosts and the hashes of URLs go in."""


STRICT = Privacy()
UNFILTERED = Privacy(min_count=1, addresses=True)


def shareable(post: Post, privacy: Privacy) -> Post:
    """The post without hidden tags and, unless allowed, without addresses in title or tags."""
    tags = [tag for tag in post.tags if not _HIDDEN.match(tag)]
    if privacy.addresses:
        return post._replace(tags=tags)
    host = match_key(host_of(post.url))
    title = " ".join(part for part in post.title.split() if not _ADDRESS.search(part))
    return post._replace(
        title=" ".join(key for key in word_keys(title) if key != host),
        tags=[tag for tag in tags if not _ADDRESS.search(tag) and match_key(tag) != host],
    )
