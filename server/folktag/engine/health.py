"""What is wrong with the things that suggestions depend on."""

import sqlite3
from contextlib import closing
from pathlib import Path

from folktag.core.errors import FolktagError
from folktag.engine import model
from folktag.engine.vectors import vectors_path
from folktag.suggest.weights import load_weights, weights_path


def problems(home: Path) -> list[str]:
    """Each with its fix. A model that was never downloaded is not a problem."""
    found = []
    try:
        load_weights(weights_path())
    except FolktagError as error:
        found.append(str(error))
    folder = model.model_folder()
    if folder and model.is_downloaded(folder):
        try:
            model.check(folder)
        except FolktagError as error:
            found.append(str(error))
    if (path := vectors_path(home)).exists() and not _is_sound(path):
        found.append(f"The vector store is damaged. Delete {path}; `folktag serve` rebuilds it.")
    return found


def _is_sound(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path)) as db:
            return bool(db.execute("PRAGMA quick_check").fetchone()[0] == "ok")
    except sqlite3.DatabaseError:
        return False
