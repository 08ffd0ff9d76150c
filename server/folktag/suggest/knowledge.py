"""Everything that a ranker may look at."""

from collections.abc import Mapping, Sequence

import numpy as np

from folktag.core.bookmark import Bookmark
from folktag.core.tags import is_marker, match_key, tag_key
from folktag.lexicon.community import Community
from folktag.suggest.meanings import Meanings
from folktag.suggest.personomy import Personomy
from folktag.suggest.post import Post, filed_post, labels_of, tagged_post
from folktag.suggest.spelling import Spellings, spoken
from folktag.suggest.terms import stem

_POPULAR_TAGS = 3000


class Commons:
    """The lexicons, with their most widely used tags placed among the embeddings."""

    def __init__(self, community: Community, meanings: Meanings) -> None:
        self.community = community
        self.meanings = meanings
        entries = {key: community.tag(key) for key in community.popular(_POPULAR_TAGS)}
        rows = {key: meanings.row(spoken(tag.spelling)) for key, tag in entries.items() if tag}
        self.popular = list(rows)
        self.places = {key: place for place, key in enumerate(rows)}
        self.by_stem: dict[str, list[str]] = {}
        for key in rows:
            self.by_stem.setdefault(stem(key), []).append(key)
        self.rows = np.array(list(rows.values()), np.int64)


class Knowledge:
    def __init__(self, commons: Commons) -> None:
        self.commons = commons
        self.revision = 0
        self.personomy = Personomy(commons.meanings)
        self.own_tags = Spellings()
        """Every tag that the person has, those accepted in bulk too."""
        self._tags_by_bookmark: dict[int, dict[str, str]] = {}
        self._folders = Personomy(commons.meanings)
        self._refiled: dict[int, Post | None] = {}
        self._blocked: set[str] = set()
        self._blocked_matches: set[str] = set()
        self.aliases: dict[str, str] = {}
        """The matching form of each merged-away tag, to that of the tag it became."""

    @property
    def folders(self) -> Personomy:
        """The personomy in which folders stand for tags. Counted only when someone asks."""
        if self._refiled:
            posts = [post for post in self._refiled.values() if post]
            self._folders.update(posts, [id_ for id_, post in self._refiled.items() if not post])
            self._refiled.clear()
        return self._folders

    def learn(self, bookmarks: Sequence[Bookmark], deleted: Sequence[int] = ()) -> None:
        self.revision += 1
        for bookmark_id in (*deleted, *(bookmark.id for bookmark in bookmarks)):
            self.own_tags.count(self._tags_by_bookmark.pop(bookmark_id, {}), -1)
            self._refiled[bookmark_id] = None
        posts = [tagged_post(bookmark) for bookmark in bookmarks]
        for bookmark, post in zip(bookmarks, posts, strict=True):
            if tags := labels_of(bookmark.tags):
                self._tags_by_bookmark[bookmark.id] = post.labels if tags == post.labels else tags
                self.own_tags.count(tags, 1)
            if bookmark.folders:
                self._refiled[bookmark.id] = filed_post(bookmark)
        self.own_tags.settle()
        self.personomy.update(posts, deleted)

    def prepare(self) -> None:
        """Does now the counting that would otherwise wait for the next question."""
        for personomy in (self.personomy, self.folders):
            _ = personomy.usage

    def block(self, successors: Mapping[str, str | None]) -> None:
        """Takes each tag that must not be suggested, with the tag it became if it was merged."""
        self.revision += 1
        self._blocked = set(successors)
        self._blocked_matches = set(map(match_key, successors))
        self.aliases = {match_key(old): match_key(new) for old, new in successors.items() if new}

    def own_spelling(self, key: str) -> str | None:
        return self.own_tags.usual.get(key) or self.personomy.spellings.usual.get(key)

    def spell(self, key: str, as_found: str | None = None) -> str:
        """The person's spelling, or else the community's or the page's in the person's style."""
        if own := self.own_spelling(key):
            return own
        entry = self.commons.community.tag(key)
        style = self.own_tags if self.own_tags.usual else self.personomy.spellings
        styled = style.in_style(entry.spelling if entry else as_found or key)
        return styled if match_key(styled) == key else key

    def is_withheld(self, key: str) -> bool:
        # Merging `web-dev` into `webdev` blocks one spelling of a tag that lives on.
        if own := self.own_tags.usual.get(key):
            return tag_key(own) in self._blocked
        return key in self._blocked_matches or is_marker(key)
