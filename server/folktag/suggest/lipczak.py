"""Lipczak (2008), Algorithm 1. The person's own posts count into both lexicons."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from folktag.lexicon.community import Community
from folktag.lexicon.entries import NO_COUNTS, Counts
from folktag.suggest.arrays import Array, probabilistic_sum_by, sum_by
from folktag.suggest.personomy import Personomy

Scores = dict[str, float]

RARE_BELOW = 100
RARE_PRIOR = 0.1
RELATED_LIMIT = 20
RECOMMENDATION_LIMIT = 10


class Steps(NamedTuple):
    title: Scores
    related: Scores
    personomy: Array
    """Step 3 before it is cut to ten: a score for each tag id of the personomy."""
    filtered: Scores
    recommendation: Scores
    """Not yet cut to ten, so that picked tags can be left out first."""


def recommend(title_words: list[str], personomy: Personomy, community: Community) -> Steps:
    title: Scores = {}
    related_to_words: list[Scores] = []
    for word in title_words:
        title_to_tag, chosen = _title_to_tag(word, personomy, community)
        # Step 1: extraction of title based tags.
        prior = title[word] = _prior_usefulness(chosen, title_to_tag.support)
        # Step 2: retrieval of tags related to the title.
        for lexicon in (_tag_to_tag(word, personomy, community), title_to_tag):
            strongest = limit_size(lexicon.tags, RELATED_LIMIT)
            related_to_words.append({t: prior * n / lexicon.support for t, n in strongest.items()})
    related = probabilistic_sum(related_to_words)

    # Step 3: personomy based filtering.
    scores = _related_in_personomy(related, personomy)
    best = personomy.best_tags(scores, RECOMMENDATION_LIMIT)
    filtered = {personomy.tags.names[tag]: float(scores[tag]) for tag in best}
    recommendation = probabilistic_sum([normalise(title), normalise(filtered)])
    return Steps(title, related, scores, filtered, recommendation)


def probabilistic_sum(lists: Iterable[Scores]) -> Scores:
    union: Scores = {}
    for scores in lists:
        for tag, score in scores.items():
            earlier = union.get(tag, 0.0)
            union[tag] = earlier + score - earlier * score
    return union


def normalise(scores: Scores) -> Scores:
    total = sum(scores.values()) or 1.0
    return {tag: score / total for tag, score in scores.items()}


def limit_size(scores: Scores, limit: int) -> Scores:
    """The highest scores, highest first. Ties keep their order."""
    return {
        tag: scores[tag] for tag in sorted(scores, key=scores.__getitem__, reverse=True)[:limit]
    }


def _prior_usefulness(chosen: float, occurrences: float) -> float:
    return RARE_PRIOR if occurrences < RARE_BELOW else chosen / occurrences


def _title_to_tag(word: str, personomy: Personomy, community: Community) -> tuple[Counts, float]:
    """The word's row of the lexicon, and how often the word itself was chosen as a tag."""
    entry = community.word(word)
    shared, chosen = (entry.related, entry.chosen) if entry else (NO_COUNTS, 0.0)
    if not personomy.title_words.count_of(word):
        return shared, chosen
    posts = personomy.title_words.holders(personomy.title_words.id_of(word))
    own = sum_by(personomy.tags.held_by(posts)[0], None, len(personomy.tags.names))
    return _joined(shared, len(posts), own, personomy), chosen + own[personomy.tags.id_of(word)]


def _tag_to_tag(word: str, personomy: Personomy, community: Community) -> Counts:
    entry = community.tag(word)
    shared = entry.related if entry else NO_COUNTS
    if not (tag := personomy.tags.id_of(word)):
        return shared
    _, others, counts = personomy.cooccurrence.rows(np.array([tag]))
    own = sum_by(others, counts, len(personomy.tags.names))
    return _joined(shared, personomy.tags.count_of(word), own, personomy)


def _joined(shared: Counts, own_support: int, own: Array, personomy: Personomy) -> Counts:
    """Both counts added up, for every tag that could be among the strongest."""
    strongest = personomy.best_tags(own, RELATED_LIMIT)
    names, id_of = personomy.tags.names, personomy.tags.id_of
    counts = dict(zip([names[t] for t in strongest.tolist()], own[strongest].tolist(), strict=True))
    for tag, count in shared.tags.items():
        counts[tag] = count + own.item(id_of(tag))
    return Counts(shared.support + own_support, counts)


def _related_in_personomy(related: Scores, personomy: Personomy) -> Array:
    tags = np.array([personomy.tags.id_of(tag) for tag in related], np.int64)
    base_scores = np.array(list(related.values()))
    bases, others, together = personomy.cooccurrence.rows(tags)
    confidences = together / personomy.tags.counts[tags][bases]
    return probabilistic_sum_by(others, base_scores[bases] * confidences, len(personomy.tags.names))
