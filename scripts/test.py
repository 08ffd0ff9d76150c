"""Sets up the development environment and runs the tests. Arguments go to pytest.

python scripts/test.py
python scripts/test.py tests/store -k search
"""

import os
import sys

from environment import ROOT, run_module, set_up

if __name__ == "__main__":
    set_up(development=True)
    os.chdir(ROOT)
    run_module("pytest", *sys.argv[1:])
