"""Times are Unix seconds inside Folktag and ISO 8601 outside."""

from datetime import UTC, datetime, timedelta

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def to_iso(seconds: int | None) -> str | None:
    if seconds is None:
        return None
    # `fromtimestamp` refuses times before 1970 on Windows.
    return (_EPOCH + timedelta(seconds=seconds)).isoformat().replace("+00:00", "Z")


def to_seconds(moment: datetime) -> int:
    """A time without a zone is taken as UTC. Raises OverflowError outside the years 1 to 9999."""
    moment = moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    return (moment - _EPOCH) // timedelta(seconds=1)
