"""Times what Omikuji needs before a suggestion reflects a save: TF-IDF, training, one prediction.

It uses every core. Starting Python and importing are not counted.
"""

import json
import sys
import time
from pathlib import Path

from trained import train

examples_path, seconds_path = map(Path, sys.argv[1:])
examples = json.loads(examples_path.read_bytes())

began = time.perf_counter()
assert train(examples)(examples[-1][0])
seconds_path.write_text(str(time.perf_counter() - began), encoding="ascii")
