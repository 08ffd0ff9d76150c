"""Shows the steps of a lexicon's sync or build."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from folktag.cli.output import note, progress
from folktag.lexicon.steps import Steps


class _ShownSteps(Steps, ExitStack):
    """One progress bar at a time on a terminal, and one line for each step elsewhere."""

    def start(self, step: str) -> None:
        self.close()
        if not sys.stderr.isatty():
            note(step)
        self._report = self.enter_context(progress(step))

    def advance(self, done: int, total: int | None) -> None:
        self._report(done, total)

    def tell(self, text: str) -> None:
        self.close()
        note(text)


@contextmanager
def shown_steps() -> Iterator[Steps]:
    with _ShownSteps() as steps:
        yield steps
