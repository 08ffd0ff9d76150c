"""A page's place among the embeddings of posts and tag names."""

import numpy as np

from folktag.suggest.arrays import Array
from folktag.suggest.knowledge import Commons
from folktag.suggest.meanings import DIMENSIONS, SCALE, quantised
from folktag.suggest.neighbours import Likenesses
from folktag.suggest.page import Page
from folktag.suggest.personomy import Personomy

ANCHORS = 6
_SUMMARY_WEIGHT = 0.6
_CLEAR_AGREEMENT = 0.4
_LATEST_POSTS = 150
_COMMONEST_TAGS = 300


class PageMeaning:
    """Without the model, there is no vector and every likeness is zero."""

    def __init__(self, page: Page, personomy: Personomy, commons: Commons, semantic: bool) -> None:
        self._personomy, self._commons = personomy, commons
        meanings, terms = commons.meanings, page.terms
        self.vector: Array | None = None
        self.anchors: Array | None = None
        """What the second pass compares a candidate's name with. The page's vector is first."""
        cosines: Array = np.zeros(len(meanings.rows), np.float32)
        if semantic and (terms.text or page.summary):
            vector = meanings.vector(terms.text or page.summary).astype(np.float32)
            if page.summary:
                summary = meanings.vector(page.summary)
                # Keywords and text may be about the site. They count as far as the title agrees.
                agreement = np.clip(vector @ summary / SCALE**2 / _CLEAR_AGREEMENT, 0.25, 1)
                weight = _SUMMARY_WEIGHT * (1 if page.is_described else agreement)
                vector = quantised(vector + weight * summary)
            self.vector = vector.astype(np.float32)
            cosines = meanings.cosines(vector)
            address = meanings.vector(terms.address) if terms.address else np.zeros(DIMENSIONS)
            groups = (commons.rows[:_COMMONEST_TAGS], *_latest_rows(personomy))
            self.anchors = np.array([vector, address, *map(meanings.centre, groups)], np.float32)
        posts = cosines[personomy.rows.values[personomy.usage.newest_first]].astype(np.float64)
        names, self.popular = self._of_names(cosines)
        self.own = Likenesses(self.vector, posts, names)

    def likeness_of_names(self, texts: list[str]) -> tuple[Array, Array]:
        """How like these texts together each own tag's name is, and each popular tag's."""
        meanings = self._commons.meanings
        if self.vector is None or not texts:
            return self._of_names(np.zeros(len(meanings.rows)))
        together = quantised(np.sum([meanings.vector(text) for text in texts], axis=0, dtype=float))
        return self._of_names(meanings.cosines(together))

    def _of_names(self, cosines: Array) -> tuple[Array, Array]:
        own = cosines[self._personomy.name_rows.values] * (self._personomy.tags.counts > 0)
        return own.astype(np.float64), cosines[self._commons.rows].astype(np.float64)


def _latest_rows(personomy: Personomy) -> tuple[Array, Array, Array]:
    """The rows of the latest posts, of their tags, and of the tags taken from their titles."""
    latest = personomy.usage.newest_first[:_LATEST_POSTS]
    tags = np.unique(personomy.tags.held_by(latest)[0])
    literal = np.unique(personomy.literal_tags.held_by(latest)[0]).tolist()
    literal_tags = [personomy.tags.id_of(personomy.literal_tags.names[tag]) for tag in literal]
    names = personomy.name_rows.values
    return personomy.rows.values[latest], names[tags], names[literal_tags]
