"""The sentence embedding model: where it is cached, its download, and running it."""

import hashlib
import math
import os
from functools import lru_cache
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from folktag.core.errors import FolktagError
from folktag.suggest.arrays import Array
from folktag.suggest.meanings import quantised

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
_NETWORK, _TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
DIGESTS = {
    _NETWORK: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    _TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}
DEFAULT_FOLDER = user_cache_path("folktag", appauthor=False) / "model"
_MOST_TOKENS = 48
_MOST_CHARACTERS = 600


def model_folder() -> Path | None:
    """Outside the data folder, since it is nobody's data. None if embeddings are turned off."""
    named = os.environ.get("FOLKTAG_MODEL")
    if named == "off":
        return None
    return Path(named) if named else DEFAULT_FOLDER


def is_downloaded(folder: Path) -> bool:
    return all((folder / name).is_file() for name in DIGESTS)


def faulty_files(folder: Path) -> list[str]:
    """The files that are missing, or are not the ones that the weights were fitted with."""
    return [name for name, digest in DIGESTS.items() if _digest(folder / name) != digest]


def check(folder: Path) -> None:
    if faulty := faulty_files(folder):
        raise FolktagError(
            f"The embedding model is damaged: {folder / faulty[0]} has the wrong digest. "
            "`folktag serve` downloads it again when it starts."
        )


def _digest(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


def download(folder: Path) -> None:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    from huggingface_hub import hf_hub_download

    for name in faulty_files(folder):
        try:
            (folder / name).unlink(missing_ok=True)
            hf_hub_download(REPOSITORY, name, revision=REVISION, local_dir=folder, token=False)
        # The hub's client raises its own errors, its HTTP library's and the system's.
        except Exception as error:
            raise FolktagError(f"The embedding model could not be downloaded: {error}") from error


class MiniLM:
    def __init__(self, folder: Path) -> None:
        check(folder)
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # A second thread is slower on one short title, and spins while idle.
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            str(folder / _NETWORK), options, providers=["CPUExecutionProvider"]
        )
        tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))
        tokenizer.padding = None
        tokenizer.truncation = Truncation(_MOST_TOKENS)
        self._tokenizer = tokenizer.compile()
        self._rarity = lru_cache(maxsize=1 << 15)(self._measure_rarity)

    def embed(self, text: str) -> Array:
        # One text at a time: the model is quantised per call, so a batch would change its vector.
        ids = np.array([self._tokenizer.encode(text[:_MOST_CHARACTERS]).ids], np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        return quantised(self._session.run(None, inputs)[0][0].mean(axis=0))

    def rarity(self, word: str) -> tuple[float, float]:
        return self._rarity(word)

    def _measure_rarity(self, word: str) -> tuple[float, float]:
        ids = self._tokenizer.encode(word[:80], add_special_tokens=False).ids
        # After 2,000 special and single characters, the 30,522 pieces come commonest first.
        rank = max(1, max(ids, default=0) - 1995)
        return len(ids), math.log(rank) / math.log(30_522)


def downloaded_model() -> MiniLM | None:
    folder = model_folder()
    return MiniLM(folder) if folder and is_downloaded(folder) else None
