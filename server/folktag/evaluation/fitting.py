"""Gradient descent for the networks and the Ranking SVMs."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from folktag.suggest.arrays import Array
from folktag.suggest.network import Network, sigmoid

_BATCH = 1024


def fit_network(
    features: Array,
    chosen: Array,
    importance: Array,
    *,
    hidden: Sequence[int],
    members: int,
    epochs: int,
    seed: int,
    rate: float = 3e-3,
    decay: float = 0.4,
) -> Network:
    """Minimises the log loss with AdamW, so that the sigmoid of a logit is a probability."""
    dice = np.random.default_rng(seed)
    sample = features[:: max(1, len(features) // 200_000)].astype(np.float32)
    mean, scale = sample.mean(axis=0), np.maximum(sample.std(axis=0), 0.15)
    inputs = Network(mean, scale, [], []).standardised(features.astype(np.float32))
    targets = np.stack([chosen, importance / importance.mean()], axis=1).astype(np.float32)
    fitted = []
    for _ in range(members):
        shapes = list(pairwise((inputs.shape[1], *hidden, 1)))
        weights = [(dice.normal(size=s) / np.sqrt(s[0])).astype(np.float32) for s in shapes]
        biases = [np.zeros((1, outputs), np.float32) for _, outputs in shapes]
        biases[-1] -= 3
        fitted.append(Network(mean, scale, weights, biases))
        _descend(fitted[-1], inputs, targets, epochs, rate, decay, dice)
    return Network(
        mean,
        scale,
        [np.stack(layer) for layer in zip(*(member.weights for member in fitted), strict=True)],
        [np.stack(layer) for layer in zip(*(member.biases for member in fitted), strict=True)],
    )


def _descend(
    network: Network,
    inputs: Array,
    targets: Array,
    epochs: int,
    rate: float,
    decay: float,
    dice: np.random.Generator,
) -> None:
    parameters = network.weights + network.biases
    moments = [(np.zeros_like(values), np.zeros_like(values)) for values in parameters]
    order = np.concatenate([dice.permutation(len(inputs)) for _ in range(epochs)])
    batches = np.array_split(order, max(1, len(order) // _BATCH))
    for step, batch in enumerate(batches):
        speed = rate * min((step + 1) / 100, 1 - step / len(batches))
        gradients = _gradients(network, inputs[batch], targets[batch])
        for values, gradient, (mean, square) in zip(parameters, gradients, moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient + 1e-16 - square)
            values -= speed * mean / np.sqrt(square)
        for weights in network.weights:
            weights *= 1 - speed * decay


def _gradients(network: Network, inputs: Array, targets: Array) -> list[Array]:
    layers = network.activations(inputs)
    error = (sigmoid(layers[-1]) - targets[:, :1]) * targets[:, 1:] / len(inputs)
    of_weights: list[Array] = []
    of_biases: list[Array] = []
    for depth in reversed(range(len(network.weights))):
        of_weights.insert(0, layers[depth].T @ error)
        of_biases.insert(0, error.sum(axis=0, keepdims=True))
        if depth:
            error = error @ network.weights[depth].T * (layers[depth] > 0)
    return of_weights + of_biases


def fit_ranking_svm(differences: Array, regularisation: float = 1e-3, steps: int = 2000) -> Array:
    """Minimises the hinge loss, given the features of a chosen tag minus those of another."""
    weights = np.zeros(differences.shape[1])
    for step in range(steps):
        violated = differences @ weights < 1
        gradient = regularisation * weights - violated @ differences / max(1, len(differences))
        weights -= gradient * (1 - step / steps)
    return weights
