"""The default ranker: a first pass scores every candidate, a second compares the best."""

import numpy as np

from folktag.lexicon.entries import Counts
from folktag.suggest.arrays import Array
from folktag.suggest.evidence import Candidates, Evidence
from folktag.suggest.lipczak import Scores, limit_size
from folktag.suggest.network import sigmoid
from folktag.suggest.second_pass import second_pass_features, shortlist
from folktag.suggest.weights import Weights

CONFIDENT_FROM = 0.61
_PICK_TRUST = 0.5
_CROWD_TRUST = 0.5
_CROWD_ODDS = 10


def rank(evidence: Evidence, candidates: Candidates, weights: Weights) -> Scores:
    """The probability that the person chooses each of the best candidates, highest first."""
    if len(candidates.keys) == candidates.picked:
        return {}
    logits = weights.first_pass.logits(candidates.features)
    floors = _floors(candidates)
    first_chances = _with_crowd(logits, candidates.keys, evidence.resource)
    rows = shortlist(candidates, np.maximum(first_chances, floors))
    keys = [candidates.keys[row] for row in rows.tolist()]
    vectors = None
    if candidates.anchors is not None:
        meanings, names = evidence.commons.meanings, list(map(evidence.name_of, keys))
        meanings.embed_ahead(reversed(names))
        vectors = np.array([meanings.vector(name) for name in names])
    features = second_pass_features(candidates, rows, logits, vectors, evidence.commons.community)
    chances = _with_crowd(weights.second_pass.logits(features), keys, evidence.resource)
    chances = np.maximum(chances, floors[rows])
    scores = dict(list(zip(keys, chances.tolist(), strict=True))[candidates.picked :])
    return limit_size(scores, len(scores))


def _floors(candidates: Candidates) -> Array:
    """The least chance of a tag that usually comes with a pick.

    The networks would drop it when the pick has nothing to do with the page.
    """
    with_picks = candidates.together[: candidates.picked].astype(np.float64)
    confidences = with_picks / (np.diag(with_picks)[:, None] + 3)
    return np.asarray(_PICK_TRUST * confidences.max(axis=0, initial=0) ** 2)


def _with_crowd(logits: Array, keys: list[str], resource: Counts) -> Array:
    """Probabilities, mixed with the tags that other people gave this very page, if any did.

    The histories share too few pages for the networks to learn this.
    """
    votes = np.array([resource.tags.get(key, 0.0) for key in keys]) / (resource.support + 1)
    trust = _CROWD_TRUST * resource.support / (resource.support + 1)
    personal = sigmoid(logits + np.log1p(_CROWD_ODDS * votes))
    return np.asarray((1 - trust) * personal + _CROWD_TRUST * votes)
