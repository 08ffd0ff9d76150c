"""The scratch DuckDB database in which a build counts."""

import glob
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import duckdb

from folktag.lexicon.staging import COLUMNS

PAIRS_IN_A_PART = 10_000_000
SETTINGS: dict[str, Any] = {
    "memory_limit": "1GB",
    "preserve_insertion_order": False,
    "autoinstall_known_extensions": False,
}


class Workspace:
    def __init__(self, folder: Path) -> None:
        self.db = duckdb.connect(folder.absolute() / "counts.duckdb", config=SETTINGS)
        self._parts_folder = folder.absolute() / "parts"
        self._parts = 1
        self.db.execute("SET enable_progress_bar = false")
        # Each thread needs memory of its own that cannot be spilled.
        self.db.execute("SET threads = least(current_setting('threads'), 4)")

    def load(self, staged: Path) -> None:
        """Moves the staged posts into the table `staged`."""
        self.db.execute(f"""
            CREATE TABLE staged AS SELECT * REPLACE (hash(person) AS person)
            FROM read_json(
                {_pattern(staged.absolute())}, format = 'newline_delimited', columns = {COLUMNS},
                hive_partitioning = false
            )
        """)
        staged.unlink()
        pairs = "SELECT sum(len(tags) * (len(words) + len(tags))) FROM staged"
        self._parts += self.db.execute(pairs).fetchall()[0][0] // PAIRS_IN_A_PART

    def for_each_part(self, rows: str, statements: str) -> None:
        """Runs the statements on the view `part`, which holds `rows` a share at a time.

        Rows with the same `key` are in the same part. Grouping hundreds of millions of pairs at
        once can exceed DuckDB's memory limit even though it spills; a part never does.
        """
        for part in self._split(rows) if self._parts > 1 else [rows]:
            self.db.execute(f"CREATE OR REPLACE VIEW part AS {part};\n{statements}")

    def _split(self, rows: str) -> Iterator[str]:
        self.db.execute(f"""
            COPY (SELECT *, hash(key) % {self._parts} AS number FROM ({rows}))
            TO {_literal(str(self._parts_folder))}
            (FORMAT parquet, PARTITION_BY number, ROW_GROUP_SIZE 30000)
        """)
        for folder in self._parts_folder.glob("*"):
            yield f"FROM read_parquet({_pattern(folder, '/*')}, hive_partitioning = false)"
        shutil.rmtree(self._parts_folder, ignore_errors=True)

    def close(self) -> None:
        # After Ctrl-C the query runs on in other threads, and closing would wait for it.
        with suppress(duckdb.Error):
            self.db.interrupt()
        self.db.close()


def _pattern(path: Path, wildcard: str = "") -> str:
    return _literal(glob.escape(str(path)) + wildcard)


def _literal(text: str) -> str:
    """A view and the target of a COPY cannot take parameters."""
    return "'" + text.replace("'", "''") + "'"
