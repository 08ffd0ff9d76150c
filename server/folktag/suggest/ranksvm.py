"""Cao et al. (2009): a linear Ranking SVM for each category of post.

The paper's feature table is missing from the text we have, so the features are those its prose
names. Its separate models for publications are left out.
"""

from collections import Counter
from math import log1p
from typing import NamedTuple

import numpy as np

from folktag.core.stopwords import STOP_WORDS
from folktag.core.tags import match_key
from folktag.core.words import words
from folktag.lexicon.community import Community
from folktag.suggest.arrays import Array
from folktag.suggest.lipczak import Scores, limit_size
from folktag.suggest.personomy import Personomy
from folktag.suggest.question import Question
from folktag.suggest.terms import TITLE_CHARACTERS, Terms
from folktag.suggest.tf_idf import cosines, nearest

CATEGORIES = ("EUER", "EUNR", "NUER", "NUNR")
"""Existing or new user, existing or new resource."""
SIMILARITY_THRESHOLD = 0.5
FEATURES = 11
_NEAREST = 50
_DESCRIPTION_CHARACTERS = 1000


class Group(NamedTuple):
    """The candidates of one post."""

    category: int
    keys: list[str]
    features: Array


def group_of(question: Question, personomy: Personomy, community: Community) -> Group:
    terms = Terms(question.url, question.title)
    title = _cleaned(question.title[:TITLE_CHARACTERS])
    description = _cleaned(question.description[:_DESCRIPTION_CHARACTERS])
    address = {match_key(word) for word in (*terms.host_words, *terms.path_words)} - STOP_WORDS
    resource = resource_tags(question.url, personomy, community)
    known_user = len(personomy) > 0
    similar = _tags_of_similar_posts(list(title), personomy) if not resource else {}

    keys = list(dict.fromkeys((*title, *description, *resource, *similar))) or sorted(address)
    rows = []
    for key in keys:
        by_user = personomy.tags.count_of(key)
        by_anyone = by_user + (entry.posts if (entry := community.tag(key)) else 0)
        rows.append([
            title[key] + description[key], key in title, key in description, key in address,
            by_anyone > 0, log1p(by_anyone), by_user > 0, log1p(by_user),
            key in resource, resource.get(key, 0.0), log1p(similar.get(key, 0.0)),
        ])  # fmt: skip
    category = 2 * (not known_user) + (not resource)
    return Group(category, keys, np.array(rows, np.float64).reshape(len(keys), FEATURES))


def resource_tags(url: str, personomy: Personomy, community: Community) -> Scores:
    """The share of earlier posts of this resource that have each tag, commonest first."""
    shared = community.resource(url)
    counts = Counter(shared.tags if shared else {})
    own = personomy.labels_of(url)
    counts.update(own.keys())
    support = (shared.support if shared else 0) + bool(own)
    return {key: count / support for key, count in counts.most_common()}


def rank(group: Group, weights: Array) -> Scores:
    margins = group.features @ weights[group.category]
    return limit_size(dict(zip(group.keys, margins.tolist(), strict=True)), len(group.keys))


def how_many(candidates: int) -> int:
    """The paper's rule: half of the candidates, and five at most."""
    return min(5, (candidates + 1) // 2)


def _tags_of_similar_posts(content: list[str], personomy: Personomy) -> Scores:
    """Each tag of a post above the threshold, with the sum of those posts' similarities."""
    index, usage = personomy.title_words, personomy.usage
    slots = usage.newest_first[nearest(content, index, usage, _NEAREST)]
    similarities = cosines(content, slots, index, len(personomy))[-1, :-1]
    similar: Scores = {}
    for slot, similarity in zip(slots.tolist(), similarities.tolist(), strict=True):
        if similarity > SIMILARITY_THRESHOLD:
            for key in personomy.posts[slot].labels:
                similar[key] = similar.get(key, 0.0) + similarity
    return similar


def _cleaned(text: str) -> Counter[str]:
    """Lower case, without stop words, punctuation or LaTeX braces."""
    keys = map(match_key, words(text.replace("{", "").replace("}", "")))
    return Counter(key for key in keys if key not in STOP_WORDS)
