import subprocess
import sys

import numpy as np
import pytest

from folktag.evaluation.fitting import fit_network
from folktag.formats.export import encoded
from folktag.suggest import rankers
from folktag.suggest.network import sigmoid
from folktag.suggest.weights import load_weights
from support.ranking import EVERYDAY, history, knowing, model_folder, question


def fitted(features, chosen, seed):
    options = {"hidden": (16, 8), "members": 2, "epochs": 20, "seed": seed}
    return fit_network(features, chosen, np.ones(len(chosen)), **options)


def test_a_network_learns_probabilities_and_a_seed_fixes_them():
    dice = np.random.default_rng(0)
    features = dice.choice([-1.0, 1.0], (40_000, 2))
    chosen = dice.random(len(features)) < np.where(features.prod(axis=1) > 0, 0.8, 0.1)
    corners = np.array([[1, 1], [-1, -1], [1, -1]])
    first, again = (fitted(features, chosen, seed=1).logits(corners) for _ in range(2))

    assert sigmoid(first) == pytest.approx([0.8, 0.8, 0.1], abs=0.03)
    assert list(first) == list(again)


def test_the_command_writes_usable_weights_and_one_file_for_each_history(tmp_path, monkeypatch):
    monkeypatch.setenv("FOLKTAG_MODEL", str(model_folder()))
    paths = [tmp_path / "one.json", tmp_path / "two.json"]
    for path, posts in zip(paths, (EVERYDAY, EVERYDAY[::-1]), strict=True):
        path.write_bytes(b"".join(encoded(history(posts), "json")))
    command = [sys.executable, "-m", "folktag.evaluation.train", *paths]
    subprocess.run([*command, "--output", tmp_path / "all.npz", "--folds", tmp_path], check=True)

    files = [tmp_path / f"{name}.npz" for name in ("all", "one", "two")]
    assert len({file.read_bytes() for file in files}) == 3
    asked = question("Rye bread")
    assert len(rankers.suggest(asked, knowing(history(EVERYDAY)), load_weights(files[0]))) == 10
