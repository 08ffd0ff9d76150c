"""The default ranker: a first pass scores every candidate, a second compares the best."""

import numpy as np

from folktag.suggest.arrays import Array
from folktag.suggest.evidence import Candidates, Evidence
from folktag.suggest.lipczak import Scores, limit_size
from folktag.suggest.network import sigmoid
from folktag.suggest.second_pass import second_pass_features, shortlist
from folktag.suggest.weights import Weights

CONFIDENT_FROM = 0.6


def rank(evidence: Evidence, candidates: Candidates, weights: Weights) -> Scores:
    """The probability that the person chooses each of the best candidates, highest first."""
    if len(candidates.keys) == candidates.picked:
        return {}
    crowd = crowd_evidence(evidence, candidates.keys)
    logits = weights.first_pass.logits(candidates.features)
    rows = shortlist(candidates, logits + crowd)
    keys = [candidates.keys[row] for row in rows.tolist()]
    vectors = None
    if candidates.vector is not None:
        vectors = np.array([evidence.commons.meanings.vector(evidence.name_of(k)) for k in keys])
    features = second_pass_features(candidates, rows, logits, vectors, evidence.commons.community)
    chances = sigmoid(weights.second_pass.logits(features) + crowd[rows])
    scores = dict(list(zip(keys, chances.tolist(), strict=True))[candidates.picked :])
    return limit_size(scores, len(scores))


def crowd_evidence(evidence: Evidence, keys: list[str]) -> Array:
    """How much other people's tags for this very page raise each candidate's log odds."""
    shares = np.array([evidence.resource.get(key, 0.0) for key in keys])
    return np.asarray(np.log1p(30 * shares))
