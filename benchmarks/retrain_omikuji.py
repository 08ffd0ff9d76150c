"""Times what Omikuji needs before a suggestion reflects a save: TF-IDF, training, one prediction.

It runs in the peers' environment, with Omikuji's default parameters and every core. Starting
Python and importing are not counted.
"""

import json
import sys
import time
from pathlib import Path

import omikuji
from sklearn.feature_extraction.text import TfidfVectorizer

examples_path, seconds_path = map(Path, sys.argv[1:])
examples = json.loads(examples_path.read_bytes())
training_path = examples_path.with_suffix(".txt")

began = time.perf_counter()
vectors = TfidfVectorizer().fit_transform(text for text, _ in examples).tolil()
labels: dict[str, int] = {}
lines = [
    ",".join(str(labels.setdefault(tag, len(labels))) for tag in tags)
    + "".join(f" {feature}:{value:.4f}" for feature, value in zip(features, values, strict=True))
    for (_, tags), features, values in zip(examples, vectors.rows, vectors.data, strict=True)
]
header = f"{len(lines)} {vectors.shape[1]} {len(labels)}"
training_path.write_text("\n".join([header, *lines]), encoding="ascii")
model = omikuji.Model.train_on_data(str(training_path))
assert model.predict(list(zip(vectors.rows[-1], vectors.data[-1], strict=True)))
seconds_path.write_text(str(time.perf_counter() - began), encoding="ascii")
