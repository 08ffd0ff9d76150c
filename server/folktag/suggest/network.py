"""A small feed-forward network, run in numpy."""

from typing import NamedTuple

import numpy as np

from folktag.core.errors import FolktagError
from folktag.suggest.arrays import Array

_FURTHEST = 6


class Network(NamedTuple):
    """Several members of one shape, whose answers are averaged."""

    mean: Array
    scale: Array
    weights: list[Array]
    """For each layer: members × inputs × outputs."""
    biases: list[Array]
    """For each layer: members × 1 × outputs."""

    def standardised(self, features: Array) -> Array:
        # A history larger than any that it was fitted on must not push it off the map.
        return np.asarray(np.clip((features - self.mean) / self.scale, -_FURTHEST, _FURTHEST))

    def activations(self, standardised: Array) -> list[Array]:
        """The input, each hidden layer's output, and the logits."""
        layers = [standardised]
        for depth, (weights, biases) in enumerate(zip(self.weights, self.biases, strict=True), 1):
            values = layers[-1] @ weights
            values += biases
            layers.append(
                np.maximum(values, 0, out=values) if depth < len(self.weights) else values
            )
        return layers

    def logits(self, features: Array) -> Array:
        if features.shape[1] != len(self.mean):
            raise FolktagError("The ranker's weights were fitted by another version of Folktag.")
        standardised = self.standardised(features.astype(np.float32, copy=False))
        return np.asarray(self.activations(standardised)[-1].mean(axis=0)[:, 0])


def sigmoid(logits: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-np.clip(logits, -30, 30))))
