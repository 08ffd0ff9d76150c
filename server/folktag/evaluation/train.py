"""Fits the shipped weights: `python -m folktag.evaluation.train HISTORY...`."""

import os
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from folktag.engine import model
from folktag.evaluation import splits
from folktag.evaluation.evaluate import build_lexicon
from folktag.evaluation.examples import Example, SvmExample, examples_of, svm_examples_of
from folktag.evaluation.training import fit_weights
from folktag.lexicon.dumps import read_dump
from folktag.suggest.arrays import Array
from folktag.suggest.weights import SHIPPED, save_weights

FOLDS = 4
_NEWEST = 3000


class _RememberingModel(model.MiniLM):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._embed = cache(super().embed)

    def embed(self, text: str) -> Array:
        return self._embed(text)


@click.command()
@click.argument("histories", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--output", type=click.Path(path_type=Path), default=SHIPPED)
@click.option(
    "--folds",
    type=click.Path(file_okay=False, path_type=Path),
    help="Also write, for each history, weights of its name that were fitted without it.",
)
@click.option("--seed", default=0)
def train(histories: tuple[Path, ...], output: Path, folds: Path | None, seed: int) -> None:
    """Fits all weights to histories of one person each, in any format that Folktag reads."""
    folder = model.model_folder()
    if folder is None:
        raise click.UsageError("Training needs the embedding model: unset FOLKTAG_MODEL.")
    model.download(folder)
    # Each worker has a core to itself.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with TemporaryDirectory() as scratch:
        gather = partial(_examples, histories, folder, Path(scratch), seed)
        with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
            people = list(pool.map(gather, range(len(histories))))
        embedder = _RememberingModel(folder)

        def fit(left_out: int | None, paths: list[Path]) -> None:
            kept = [person for n, person in enumerate(people) if n % FOLDS != left_out]
            svm_examples = [example for _, examples in kept for example in examples]
            weights = fit_weights([examples for examples, _ in kept], svm_examples, embedder, seed)
            for path in paths:
                save_weights(weights, path)
                click.echo(f"Wrote {path}")

        fit(None, [output])
        if folds:
            folds.mkdir(parents=True, exist_ok=True)
            for fold in range(min(FOLDS, len(histories))):
                fit(fold, [folds / f"{path.stem}.npz" for path in histories[fold::FOLDS]])


def _examples(
    histories: tuple[Path, ...], model_folder: Path, scratch: Path, seed: int, person: int
) -> tuple[list[Example], list[SvmExample]]:
    # The others come from the person's own fold, so a held-out person is in no example at all.
    others = [
        post
        for other in range(person % FOLDS, len(histories), FOLDS)
        if other != person
        for post in _newest(histories[other])
    ]
    crowd = (build_lexicon(others, scratch / f"crowd-{person}.folktag"),) if others else ()
    history = splits.by_person([], _newest(histories[person]))[0].tested
    examples = examples_of(history, crowd, _RememberingModel(model_folder), seed + person)
    click.echo(f"{histories[person].name}: {len(examples):,} examples")
    return examples, svm_examples_of(history, crowd, seed + person)


def _newest(history: Path) -> list[splits.Posted]:
    return splits.from_dump(p._replace(user=history.name) for p in read_dump(history))[-_NEWEST:]


if __name__ == "__main__":
    train()
