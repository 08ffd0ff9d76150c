"""Candidate tags for a page, and the features by which the first pass ranks them."""

from collections.abc import Callable
from itertools import filterfalse
from math import log1p
from typing import NamedTuple

import numpy as np

from folktag.core.stopwords import STOP_WORDS
from folktag.core.words import is_unspaced
from folktag.suggest import associations, lipczak
from folktag.suggest.arrays import Array, largest
from folktag.suggest.community_signals import CommunitySignals, related_to_picks
from folktag.suggest.knowledge import Commons
from folktag.suggest.neighbours import Neighbours
from folktag.suggest.page import MENTION_FIELDS, Page
from folktag.suggest.page_meaning import PageMeaning
from folktag.suggest.personomy import Personomy
from folktag.suggest.portraits import portraits
from folktag.suggest.question import Question
from folktag.suggest.spelling import spoken
from folktag.suggest.tag_records import log_hours, tag_records
from folktag.suggest.word_traits import TRAIT_NAMES, traits

# How many candidates each signal puts forward.
_OWN_CANDIDATES = {
    "named_regression": 40,
    "meaning_vote": 20,
    "name_similarity": 15,
    "word_beyond_chance": 15,
    "summary_beyond_chance": 6,
    "lipczak_personomy": 10,
    "with_similar_names": 10,
    "with_spelled_out": 8,
    "shape_share": 10,
    "host_fresh": 8,
    "share_4": 10,
    "share_150": 20,
    "pick_vote": 20,
    "pick_alike_vote": 20,
    "pick_name_similarity": 8,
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
_NAMES_AHEAD = 5


class Candidates(NamedTuple):
    keys: list[str]
    feature_names: list[str]
    features: Array
    together: Array
    """On how many of the person's posts each two candidates occur."""
    picked: int
    """The first this many keys are the picks. They are context, and are not ranked."""
    anchors: Array | None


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
        self._at = at = question.time()
        self._model = commons.meanings.model if semantic else None
        if semantic:
            words = [key for key in page.terms.title_keys if key in page.mentions]
            names_ahead = [self.name_of(key) for key in words if personomy.lacks(key)]
            texts = (page.terms.text, page.summary, page.terms.address)
            commons.meanings.embed_ahead((*texts, *names_ahead[:_NAMES_AHEAD]))
        steps = lipczak.recommend(page.terms.title_keys, personomy, commons.community)
        community = CommunitySignals(question.url, page, commons.community)
        self.resource = community.resource
        """How many other people gave this very page each tag."""

        by_terms = {
            **associations.word_signals(page.terms.stems, personomy, "word"),
            **associations.word_signals(page.summary_stems, personomy, "summary"),
            **associations.site_signals(page.terms.sites, personomy),
            **associations.usage_signals(personomy, at),
            **associations.occasion_signals(page.terms.shape, at, personomy),
        }
        # Last, so that the embeddings have had time.
        self._meaning = PageMeaning(page, personomy, commons, semantic)
        self.neighbours = Neighbours(page.terms, at, personomy, self._meaning.own)
        names = self._meaning.own.names
        spelled_out = np.zeros(len(names))
        mentioned = [key for key, fields in page.mentions.items() if "seen" in fields]
        spelled_out[list(map(personomy.tags.id_of, mentioned))] = 0.7
        self.own = {
            **by_terms,
            **self.neighbours.signals(),
            "lipczak_personomy": np.sqrt(steps.personomy),
            "name_similarity": names,
            "with_similar_names": associations.companions((names - 0.15) * 1.5, personomy),
            "with_spelled_out": associations.companions(spelled_out, personomy),
        }
        self.shared = {
            **community.scores,
            "lipczak_title": steps.title,
            "lipczak_related": steps.related,
            "lipczak_final": steps.recommendation,
        }
        self._context = community.context | self.neighbours.context() | self._page_context()

    def candidates(self, picked: list[str], withheld: Callable[[str], bool]) -> Candidates:
        personomy, community = self.personomy, self.commons.community
        own = self.own | associations.pick_signals(
            picked, personomy, self.neighbours.likeness_by_age()
        )
        own_names, popular_names = self._meaning.likeness_of_names(list(map(self.name_of, picked)))
        own["pick_name_similarity"] = own_names
        shared = self.shared | {"lexicon_pick": related_to_picks(picked, community)}
        keys = picked + sorted(
            filterfalse(withheld, self._gather(own, shared, popular_names).difference(picked))
        )
        ids = np.array([personomy.tags.id_of(key) for key in keys], np.int64)
        known = ids > 0

        columns = {name: values[ids] for name, values in own.items()}
        columns |= tag_records(ids, personomy, self._at)
        columns |= portraits(ids, personomy, self._meaning.vector)
        columns = {name: values * known for name, values in columns.items()}
        for name, scores in shared.items():
            columns[name] = np.sqrt([scores.get(key, 0.0) for key in keys])
        places = np.array([self.commons.places.get(key, -1) for key in keys], np.int64)
        columns["popular"] = places >= 0
        columns["name_similarity"] += np.append(self._meaning.popular, 0)[places] * ~known
        columns["pick_name_similarity"] += np.append(popular_names, 0)[places] * ~known
        context = self._context | {
            "picked": log1p(len(picked)),
            "pick_support": log1p(min(map(personomy.tags.count_of, picked), default=0)),
        }
        word_traits = [
            traits(key, community, self._model, self._is_foreign(key) and personomy.lacks(key))
            for key in keys
        ]
        blocks = (
            np.array(list(columns.values())).T,
            self.page.mention_features(keys),
            np.reshape(word_traits, (-1, len(TRAIT_NAMES))),
            np.tile(list(context.values()), (len(keys), 1)),
        )
        return Candidates(
            keys,
            [*columns, *MENTION_FIELDS, *TRAIT_NAMES, *context],
            np.hstack(blocks, dtype=np.float32),
            personomy.cooccurrence.among(ids, len(personomy.tags.names)),
            len(picked),
            self._meaning.anchors,
        )

    def name_of(self, key: str) -> str:
        """A candidate as the embedding model reads it."""
        if own := self.personomy.spellings.usual.get(key):
            return spoken(own)
        entry = self.commons.community.tag(key)
        return spoken(entry.spelling if entry else self.page.names.get(key, key))

    def _is_foreign(self, text: str) -> bool:
        """Some people read Chinese or Japanese, yet tag in English."""
        return is_unspaced(text) and self.personomy.spellings.avoids_unspaced()

    def _gather(
        self, own: dict[str, Array], shared: dict[str, lipczak.Scores], to_picks: Array
    ) -> set[str]:
        tags = self.personomy.tags
        keys = set(self.page.mentions)
        for name, limit in _OWN_CANDIDATES.items():
            keys.update(self.personomy.best_keys(own[name], limit))
        suggested = [
            key
            for name, limit in _COMMUNITY_CANDIDATES.items()
            for key in lipczak.limit_size(shared[name], limit)
        ]
        suggested += lipczak.limit_size(self.resource.tags, _RESOURCE_TAGS)
        if self._meaning.vector is not None:
            nearest = largest(self._meaning.popular + to_picks, _SIMILAR_NAMES)
            suggested += [self.commons.popular[place] for place in nearest.tolist()]
        keys.update(suggested)
        if len(keys) < _ENOUGH:
            keys.update(self.personomy.best_keys(tags.counts, _ENOUGH))
            keys.update(self.commons.popular[: max(0, _ENOUGH - len(keys))])
        return {key for key in keys if key and (key not in STOP_WORDS or tags.count_of(key))}

    def _page_context(self) -> dict[str, float]:
        personomy, terms = self.personomy, self.page.terms
        latest = personomy.times.values[personomy.usage.newest_first[:30]]
        later = np.count_nonzero(latest > self._at)
        unseen = sum(not personomy.terms.count_of(term) for term in terms.stems)
        return personomy.usage.habits | {
            "semantic": self._meaning.vector is not None,
            "has_summary": log1p(len(self.page.summary_stems)),
            "title_words": log1p(len(terms.title_keys)),
            "stems": log1p(len(terms.stems)),
            "unseen_stems": unseen / (len(terms.stems) + 1),
            "capital_share": self.page.capital_share,
            "foreign_title": self._is_foreign(terms.text),
            "host_support": log1p(sum(map(personomy.terms.count_of, terms.sites[:1]))),
            "section_support": log1p(sum(map(personomy.terms.count_of, terms.sites[1:]))),
            # For a page from the backlog, the latest posts say little.
            "later_posts": later / 30,
            "time_since_post": float(log_hours(self._at - latest[:1]).sum()),
            "same_time_as_post": float(np.any(latest[:1] == self._at)),
            "usual_pause": float(log_hours(-np.diff(latest)).sum()) / (len(latest) + 1),
            "runs_together": personomy.spellings.joiner() == "",
        }
