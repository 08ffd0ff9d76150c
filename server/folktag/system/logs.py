"""The server's log, which holds no token and no page address."""

import logging
import traceback


class DiscreetFormatter(logging.Formatter):
    """Tells where an error arose and its kind, since its text may quote a request."""

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if error is None:
            return record.getMessage()
        frames = "".join(traceback.format_tb(error.__traceback__))
        kind = getattr(error, "sqlite_errorname", type(error).__name__)
        return f"Traceback of an unexpected error in {record.name}:\n{frames}{kind}"


def log_to_stderr() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter())
    logging.basicConfig(handlers=[handler], level=logging.ERROR)
    logging.getLogger("folktag").setLevel(logging.INFO)
