"""Omikuji as Annif sets it up: TF-IDF over words, with its default parameters.

The scripts in this folder run in the peers' environment, which has no Folktag.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import omikuji
from sklearn.feature_extraction.text import TfidfVectorizer


def train(examples: Sequence[tuple[str, list[str]]]) -> Callable[[str], list[str]]:
    """Takes texts with their tags. Returns a function from a text to its ten best tags."""
    vectorizer = TfidfVectorizer()
    vectors = vectorizer.fit_transform(text for text, _ in examples).tolil()
    labels: dict[str, int] = {}
    lines = [
        ",".join(str(labels.setdefault(tag, len(labels))) for tag in tags)
        + "".join(f" {feature}:{value:.4f}" for feature, value in zip(row, values, strict=True))
        for (_, tags), row, values in zip(examples, vectors.rows, vectors.data, strict=True)
    ]
    with TemporaryDirectory() as folder:
        path = Path(folder, "training.txt")
        header = f"{len(lines)} {vectors.shape[1]} {len(labels)}"
        path.write_text("\n".join([header, *lines]), encoding="ascii")
        model = omikuji.Model.train_on_data(str(path))
    names = list(labels)

    def predict(text: str) -> list[str]:
        vector = vectorizer.transform([text])
        features = sorted(zip(vector.indices.tolist(), vector.data.tolist(), strict=True))
        return [names[label] for label, _ in model.predict(features, top_k=10)]

    return predict
