"""How long work tells whoever started it what it is doing."""


class Steps:
    """Tells nobody. The command line and the server each have their own."""

    def start(self, step: str) -> None:
        """A step begins, and the one before it is over."""

    def advance(self, done: int, total: int | None) -> None:
        """Bytes done in the current step."""

    def tell(self, text: str) -> None:
        """Something that should stay in sight, such as a licence."""


SILENT = Steps()
