"""Sets up the checkout's virtual environment. Needs nothing but Python."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = ROOT / "requirements.lock"
OLDEST_PYTHON = (3, 11)


def set_up(development: bool) -> None:
    """Installs Folktag at the locked versions, unless that has been done already."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Folktag needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    # The root counts too, since an environment stops working when its checkout is moved.
    recipe = LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    digest = hashlib.sha256(recipe).hexdigest()
    stamp = VENV / ("folktag-development" if development else "folktag-installed")
    if PYTHON.exists() and stamp.exists() and stamp.read_text(encoding="ascii") == digest:
        return
    print(f"Setting up {VENV}. This takes a minute or two, once.", file=sys.stderr)
    if not PYTHON.exists() or not _succeeds(PYTHON, "-c", "import pip"):
        _create()
    target = ".[dev]" if development else "."
    if not _succeeds(PYTHON, "-m", "pip", "install", "-qq", "-c", LOCK.name, "-e", target):
        sys.exit("The libraries could not be installed; pip's reason is above.")
    stamp.write_text(digest, encoding="ascii")


def _create() -> None:
    if not _succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit("Python could not make an environment. On Debian or Ubuntu, install python3-venv.")


def _succeeds(*command: object) -> bool:
    quiet = {**os.environ, "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    return subprocess.call(list(map(str, command)), cwd=ROOT, env=quiet, stdout=sys.stderr) == 0


def run_module(*arguments: str) -> None:
    """Hands this process over to `python -m` in the environment."""
    command = [str(PYTHON), "-m", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no exec. The child gets Ctrl-C too, and is left to finish.
    child = subprocess.Popen(command)
    try:
        sys.exit(child.wait())
    except KeyboardInterrupt:
        sys.exit(child.wait())
