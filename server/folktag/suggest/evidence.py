"""Candidate tags for a page, and the features by which the first pass ranks them."""

import time
from collections.abc import Callable
from itertools import filterfalse
from math import log1p
from typing import NamedTuple

import numpy as np

from folktag.core.stopwords import STOP_WORDS
from folktag.core.words import is_unspaced
from folktag.suggest import lipczak
from folktag.suggest.arrays import Array, largest
from folktag.suggest.associations import pick_signals, site_signals, usage_signals, word_signals
from folktag.suggest.community_signals import CommunitySignals, related_to_picks
from folktag.suggest.knowledge import Commons
from folktag.suggest.meanings import SCALE, quantised
from folktag.suggest.neighbours import Neighbours
from folktag.suggest.page import MENTION_FIELDS, Page
from folktag.suggest.personomy import Personomy
from folktag.suggest.question import Question
from folktag.suggest.spelling import spoken
from folktag.suggest.terms import stem
from folktag.suggest.word_traits import TRAIT_NAMES, traits

_OWN_CANDIDATES = {
    "timed_regression": 35,
    "meaning_vote": 20,
    "name_similarity": 15,
    "word_beyond_chance": 15,
    "summary_beyond_chance": 6,
    "lipczak_personomy": 10,
    "host_fresh": 8,
    "share_4": 10,
    "share_150": 20,
    "pick_vote": 15,
    "pick_reverse": 5,
}
_COMMUNITY_CANDIDATES = {
    "lexicon_word_total": 10,
    "lexicon_host": 4,
    "lexicon_pick": 6,
    "lipczak_related": 8,
}
_RESOURCE_TAGS = 15
_SIMILAR_NAMES = 12
_ENOUGH = 40
_SUMMARY_WEIGHT = 0.6


class Candidates(NamedTuple):
    keys: list[str]
    names: list[str]
    """Of the features."""
    features: Array
    together: Array
    """On how many of the person's posts each two candidates occur."""
    picked: int
    """The first this many keys are the picks. They are context, and are not ranked."""
    vector: Array | None


class Evidence:
    """All that does not depend on which tags have been picked."""

    def __init__(
        self,
        question: Question,
        personomy: Personomy,
        commons: Commons,
        aliases: dict[str, str],
        *,
        semantic: bool,
    ) -> None:
        self.personomy, self.commons = personomy, commons
        self.page = page = Page(question, personomy, commons, aliases)
        self._at = at = int(time.time()) if question.at is None else question.at
        self._model = commons.meanings.model if semantic else None
        self._vector = self._page_vector() if semantic and page.terms.text else None
        table = commons.meanings.table if self._vector is not None else None
        similarities = None if table is None else table @ self._vector / np.float32(SCALE**2)
        terms = page.terms.stems + page.terms.sites
        self.neighbours = Neighbours(terms, at, personomy, self._vector, similarities)
        steps = lipczak.recommend(page.terms.title_keys, personomy, commons.community)
        community = CommunitySignals(question.url, page, commons.community)
        self.resource = community.resource
        """The share of other people who gave this very page each tag."""

        self._popular_similarities = np.zeros(len(commons.rows))
        name_similarities = np.zeros(len(personomy.tags.names))
        if similarities is not None:
            self._popular_similarities = similarities[commons.rows].astype(np.float64)
            name_similarities += similarities[personomy.name_rows.values]
        self.own = {
            **word_signals(page.terms.stems, personomy, "word"),
            **word_signals(page.summary_stems, personomy, "summary"),
            **site_signals(page.terms.sites, personomy),
            **usage_signals(personomy, at),
            **self.neighbours.signals(),
            "lipczak_personomy": np.sqrt(steps.personomy),
            "name_similarity": name_similarities * (personomy.tags.counts > 0),
        }
        self.shared = {
            **community.scores,
            "lipczak_title": steps.title,
            "lipczak_related": steps.related,
            "lipczak_final": steps.recommendation,
        }
        self._context = community.context | self.neighbours.context() | self._page_context()

    def candidates(self, picked: list[str], withheld: Callable[[str], bool]) -> Candidates:
        tags, community = self.personomy.tags, self.commons.community
        own = self.own | pick_signals(picked, self.personomy)
        shared = self.shared | {"lexicon_pick": related_to_picks(picked, community)}
        keys = picked + sorted(filterfalse(withheld, self._gather(own, shared).difference(picked)))
        ids = np.array([tags.id_of(key) for key in keys], np.int64)
        known = ids > 0

        columns = {name: values[ids] * known for name, values in own.items()}
        columns |= {name: values * known for name, values in self._history(ids).items()}
        for name, scores in shared.items():
            columns[name] = np.sqrt([scores.get(key, 0.0) for key in keys])
        places = np.array([self.commons.places.get(key, -1) for key in keys], np.int64)
        columns["popular"] = places >= 0
        columns["name_similarity"] += np.append(self._popular_similarities, 0)[places] * ~known
        context = self._context | {
            "picked": log1p(len(picked)),
            "pick_support": log1p(min(map(tags.count_of, picked), default=0)),
        }
        blocks = (
            np.array(list(columns.values())).T,
            self._mention_fields(keys),
            np.array([traits(key, community, self._model) for key in keys]),
            np.tile(list(context.values()), (len(keys), 1)),
        )
        names = [*columns, *MENTION_FIELDS, *TRAIT_NAMES, *context]
        features = np.hstack(blocks, dtype=np.float32) if keys else np.zeros((0, len(names)))
        together = self.personomy.cooccurrence.among(ids, len(tags.names))
        return Candidates(keys, names, features, together, len(picked), self._vector)

    def name_of(self, key: str) -> str:
        """A candidate as the embedding model reads it."""
        if own := self.personomy.spellings.usual.get(key):
            return spoken(own)
        entry = self.commons.community.tag(key)
        return spoken(entry.spelling if entry else self.page.names.get(key, key))

    def _gather(self, own: dict[str, Array], shared: dict[str, lipczak.Scores]) -> set[str]:
        keys = set(self.page.mentions)
        for name, limit in _OWN_CANDIDATES.items():
            best = self.personomy.best_tags(own[name], limit).tolist()
            keys.update(self.personomy.tags.names[tag] for tag in best)
        suggested = [
            key
            for name, limit in _COMMUNITY_CANDIDATES.items()
            for key in lipczak.limit_size(shared[name], limit)
        ]
        suggested += lipczak.limit_size(self.resource, _RESOURCE_TAGS)
        if self._vector is not None:
            nearest = largest(self._popular_similarities, _SIMILAR_NAMES)
            suggested += [self.commons.popular[place] for place in nearest.tolist()]
        count_of = self.personomy.tags.count_of
        keys.update(key for key in suggested if key not in STOP_WORDS or count_of(key))
        if len(keys) < _ENOUGH:
            best = self.personomy.best_tags(self.personomy.tags.counts, _ENOUGH).tolist()
            keys.update(self.personomy.tags.names[tag] for tag in best)
            keys.update(self.commons.popular[: max(0, _ENOUGH - len(keys))])
        return keys

    def _page_vector(self) -> Array:
        meanings = self.commons.meanings
        vector = meanings.vector(self.page.terms.text).astype(np.float32)
        if self.page.summary:
            vector = quantised(vector + _SUMMARY_WEIGHT * meanings.vector(self.page.summary))
        return vector.astype(np.float32)

    def _history(self, ids: Array) -> dict[str, Array]:
        """The person's record with each candidate."""
        personomy, usage = self.personomy, self.personomy.usage
        counts = personomy.tags.counts[ids]
        names = [personomy.tags.names[tag] for tag in ids.tolist()]
        literal = np.array([personomy.literal_tags.count_of(name) for name in names])
        seen = np.array([personomy.terms.count_of(stem(name)) for name in names])
        last_use = usage.last_use[ids].astype(np.int64)
        last_time = np.zeros(len(ids))
        used = ids > 0
        last_time[used] = personomy.times.values[usage.newest_first[last_use[used]]]
        return {
            "own": np.ones(len(ids)),
            "log_count": np.log1p(counts),
            "posts_since_use": np.log1p(last_use),
            "posts_since_first_use": np.log1p(usage.first_use[ids]),
            "time_since_use": _log_hours(self._at - last_time),
            "literal_share": (literal + 0.3) / (counts + 1),
            "taken_when_seen": (literal + 0.3) / (np.maximum(seen, literal) + 1),
            "log_literal": np.log1p(literal),
            "companions": np.log((usage.companions[ids] + 1) / (counts + 1)),
        }

    def _mention_fields(self, keys: list[str]) -> Array:
        fields = np.zeros((len(keys), len(MENTION_FIELDS)))
        for row, key in enumerate(keys):
            for name, value in self.page.mentions.get(key, {}).items():
                fields[row, _FIELD_COLUMNS[name]] = value
        return fields

    def _page_context(self) -> dict[str, float]:
        personomy, terms = self.personomy, self.page.terms
        latest = personomy.times.values[personomy.usage.newest_first[:1]]
        unseen = sum(not personomy.terms.count_of(term) for term in terms.stems)
        return personomy.usage.habits | {
            "semantic": self._vector is not None,
            "has_summary": log1p(len(self.page.summary_stems)),
            "title_words": log1p(len(terms.title_keys)),
            "stems": log1p(len(terms.stems)),
            "unseen_stems": unseen / (len(terms.stems) + 1),
            "capital_share": self.page.capital_share,
            "unspaced_title": is_unspaced(terms.text),
            "host_support": log1p(sum(map(personomy.terms.count_of, terms.sites[:1]))),
            "section_support": log1p(sum(map(personomy.terms.count_of, terms.sites[1:]))),
            "time_since_post": float(_log_hours(self._at - latest).sum()),
            "runs_together": personomy.spellings.joiner() == "",
        }


_FIELD_COLUMNS = {name: column for column, name in enumerate(MENTION_FIELDS)}


def _log_hours(seconds: Array) -> Array:
    return np.asarray(np.log1p(np.clip(seconds / 3600, 0, 30_000)))
