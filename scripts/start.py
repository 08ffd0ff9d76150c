"""Sets up Folktag and starts its server, or runs any other of its commands.

python scripts/start.py
python scripts/start.py --port 7381
python scripts/start.py import bookmarks.html
"""

import sys

from environment import run_module, set_up

if __name__ == "__main__":
    arguments = sys.argv[1:]
    if not arguments or arguments[0].startswith("--port"):
        arguments.insert(0, "serve")
    set_up(development=False)
    run_module("folktag", *arguments)
