"""buku and Omikuji on the same bookmarks, from an environment of their own."""

import json
import subprocess
import sys
from pathlib import Path

from benchmarks.commands import SEARCHES, repeats
from benchmarks.workbench import Figure, Workbench, time_processes

REQUIREMENTS = ("buku==5.1", "omikuji==0.5.2", "scikit-learn==1.9.1")
LARGEST = 20_000
"""Beyond this the peers would take most of the run."""


def programs_of_peers(cache: Path) -> Path:
    programs = cache / "peers" / "bin"
    if not (programs / "buku").exists():
        subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
        install = [programs / "python", "-m", "pip", "install", "-qq", *REQUIREMENTS]
        subprocess.run(install, check=True, stdout=sys.stderr)
    return programs


def measure_buku(bench: Workbench) -> None:
    if bench.size > LARGEST:
        return
    buku = [programs_of_peers(bench.cache) / "buku", "--nostdin", "--tacit", "--np", "--db"]
    databases = [bench.folder / f"buku-{number}.db" for number in range(repeats(bench))]
    imports = ([*buku, database, "--import", bench.filed_export] for database in databases)
    bench.record("import", time_processes(imports))
    if bench.size <= LARGEST // 2:
        flat = [*buku, bench.folder / "buku-flat.db", "--import", bench.export]
        bench.record("import a flat list", time_processes([flat]))
    searches = ([*buku, databases[0], "--sany", word] for word in bench.words[:SEARCHES])
    bench.record("search", time_processes(searches))


def measure_omikuji(bench: Workbench) -> None:
    if bench.size > LARGEST:
        return
    examples, taken = bench.folder / "examples.json", bench.folder / "seconds.txt"
    tagged = [(f"{post.title} {post.url}", post.tags) for post in bench.bookmarks if post.tags]
    examples.write_text(json.dumps(tagged), encoding="utf-8")
    script = Path(__file__).with_name("omikuji") / "retrain.py"
    process = time_processes([[programs_of_peers(bench.cache) / "python", script, examples, taken]])
    seconds = float(taken.read_bytes())
    bench.record("retrain, then suggest", Figure(seconds, None, process.megabytes))
