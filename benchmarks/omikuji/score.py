"""Scores Omikuji with the replay tool's own code: `score.py REPLAY.py PHASE HISTORY`."""

import json
import runpy
import sys
from pathlib import Path
from typing import Any

from trained import train

RETRAIN_EVERY = {"warm": 25, "cold": 2}

tool_path, phase, history = sys.argv[1:]
tool = runpy.run_path(tool_path)
Post = dict[str, Any]


class Omikuji:
    """Stands where the tool expects a server. It reads the words of the title and the address."""

    latencies_ms = (0, 0)

    def __init__(self, earlier: list[Post]) -> None:
        self._examples = [self._example(post) for post in earlier]
        self._predict = train(self._examples) if earlier else lambda text: []
        self._saves = 0

    def suggest(self, post: Post, picked: list[str]) -> list[Post]:
        # Picks tell it nothing, so it has nothing to add to its first ten.
        return [{"tag": tag} for tag in self._predict(self._example(post)[0]) if tag not in picked]

    def save(self, post: Post) -> None:
        self._examples.append(self._example(post))
        self._saves += 1
        if self._saves % RETRAIN_EVERY[phase] == 0:
            self._predict = train(self._examples)

    @staticmethod
    def _example(post: Post) -> tuple[str, list[str]]:
        return f"{post['title']} {post['url']}", sorted({tool["key"](tag) for tag in post["tags"]})


earlier, scored = tool["split"](Path(history), phase)
print(json.dumps(tool["score"](Omikuji(earlier), scored)))
