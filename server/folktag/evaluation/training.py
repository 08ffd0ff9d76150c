"""Fits every weight of the rankers to a set of examples."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from folktag.evaluation.examples import Example, Lexicons, SvmExample
from folktag.evaluation.fitting import fit_network, fit_ranking_svm
from folktag.lexicon.community import Community
from folktag.suggest import ranksvm
from folktag.suggest.arrays import Array
from folktag.suggest.meanings import Model
from folktag.suggest.network import Network
from folktag.suggest.second_pass import second_pass_features, shortlist
from folktag.suggest.weights import Weights

People = Sequence[Sequence[Example]]

_KEPT_NEGATIVES = 0.25


def fit_weights(
    people: People, svm_examples: Sequence[SvmExample], model: Model, seed: int
) -> Weights:
    first = fit_first_pass(people, seed)
    return Weights(first, fit_second_pass(people, first, model, seed), fit_svms(svm_examples))


def fit_first_pass(people: People, seed: int) -> Network:
    dice = np.random.default_rng(seed)
    rows = []
    for examples in people:
        for example in examples:
            kept = example.chosen | (dice.random(len(example.chosen)) < _KEPT_NEGATIVES)
            kept[: example.candidates.picked] = False
            chosen = example.chosen[kept]
            importance = np.where(chosen, 1, 1 / _KEPT_NEGATIVES) * _importance(examples)
            rows.append((example.candidates.features[kept], chosen, importance))
    features, chosen, importance = map(np.concatenate, zip(*rows, strict=True))
    return fit_network(
        features, chosen, importance, hidden=(64, 32), members=1, epochs=3, seed=seed
    )


def fit_second_pass(people: People, first: Network, model: Model, seed: int) -> Network:
    rows = []
    for examples in people:
        for example in examples:
            features, chosen = second_pass_rows(example, first, model)
            rows.append((features, chosen, np.full(len(chosen), _importance(examples))))
    features, chosen, importance = map(np.concatenate, zip(*rows, strict=True))
    return fit_network(
        features, chosen, importance, hidden=(96, 48), members=3, epochs=3, seed=seed
    )


def second_pass_rows(example: Example, first: Network, model: Model) -> tuple[Array, Array]:
    candidates = example.candidates
    logits = first.logits(candidates.features)
    rows = shortlist(candidates, logits)
    vectors = None
    if candidates.anchors is not None:
        vectors = np.array([model.embed(example.names[row]) for row in rows])
    features = second_pass_features(candidates, rows, logits, vectors, _community(example.lexicons))
    return features[candidates.picked :].astype(np.float16), example.chosen[
        rows[candidates.picked :]
    ]


def fit_svms(examples: Sequence[SvmExample]) -> Array:
    differences = [[np.zeros((0, ranksvm.FEATURES))] for _ in ranksvm.CATEGORIES]
    for group, chosen in examples:
        pairs = group.features[chosen][:, None] - group.features[~chosen]
        differences[group.category].append(pairs.reshape(-1, ranksvm.FEATURES))
    return np.array([fit_ranking_svm(np.concatenate(pairs)) for pairs in differences])


def _importance(examples: Sequence[Example]) -> float:
    """Every person counts the same, however long their history."""
    return 1 / len(examples)


@cache
def _community(lexicons: Lexicons) -> Community:
    return Community(lexicons)
