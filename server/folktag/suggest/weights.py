"""The fitted numbers of the rankers, as a file of plain arrays."""

import os
import zipfile
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np

from folktag.core.errors import FolktagError
from folktag.suggest.arrays import Array
from folktag.suggest.network import Network

SHIPPED = Path(__file__).with_name("weights.npz")
_LAYERS = 3


class Weights(NamedTuple):
    first_pass: Network
    second_pass: Network
    ranksvm: Array
    """One row for each of Cao's categories."""


def weights_path() -> Path:
    return Path(os.environ.get("FOLKTAG_WEIGHTS") or SHIPPED)


def load_weights(path: Path) -> Weights:
    try:
        with np.load(path, allow_pickle=False) as arrays:
            first, second = (
                Network(
                    arrays[f"{name}.mean"],
                    arrays[f"{name}.scale"],
                    [arrays[f"{name}.weights{n}"].astype(np.float32) for n in range(_LAYERS)],
                    [arrays[f"{name}.biases{n}"] for n in range(_LAYERS)],
                )
                for name in ("first", "second")
            )
            return Weights(first, second, arrays["ranksvm"])
    except (
        OSError,
        EOFError,
        KeyError,
        TypeError,
        ValueError,
        zipfile.BadZipFile,
        zlib.error,
    ) as e:
        fix = "Reinstall Folktag" if path == SHIPPED else "Correct or unset FOLKTAG_WEIGHTS"
        raise FolktagError(f"Can't read the ranker's weights in {path} ({e}). {fix}.") from e


def save_weights(weights: Weights, path: Path) -> None:
    arrays = {"ranksvm": weights.ranksvm}
    for name, network in (("first", weights.first_pass), ("second", weights.second_pass)):
        arrays |= {f"{name}.mean": network.mean, f"{name}.scale": network.scale}
        for n in range(_LAYERS):
            arrays[f"{name}.weights{n}"] = network.weights[n].astype(np.float16)
            arrays[f"{name}.biases{n}"] = network.biases[n]
    with path.open("wb") as file:
        np.savez(file, allow_pickle=False, **arrays)
