"""Times Folktag through each interface, beside buku and Omikuji. Run `python -m benchmarks`."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# The tests' helpers start the server and drive the browsers.
sys.path.append(str(ROOT / "tests"))
