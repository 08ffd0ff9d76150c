"""Dates in every form that exports use."""

import re
import warnings
from datetime import datetime

from folktag.core.times import to_seconds
from folktag.formats.values import text

_CHROME_EPOCH = -11_644_473_600
_YEAR_2200 = 7_258_118_400
_NO_DATE = frozenset({"", "0", "-1", "-", "null", "none", "n/a", "na"})
_COMPACT_DAY = re.compile(r"(?:19|20)\d{6}")
_LOG_TIME = re.compile(r"(?<=/\d{4}):")
_DOTTED = re.compile(r"\d\d?\.\d\d?\.\d")


def read_date(value: object, day_first: bool | None = None) -> int | None:
    """Unix seconds, or None. `01/02/2024` is None too unless `day_first` settles it."""
    if isinstance(value, str) and len(value) == 10 and value.isdecimal():
        return plausible(int(value))
    if isinstance(value, datetime):
        return plausible(to_seconds(value))
    written = text(value)
    if not written or len(written) > 80:
        return None
    try:
        if len(written) != 8 or not _COMPACT_DAY.match(written):
            return _from_count(int(written) if written.isdigit() else int(float(written)))
    except (ValueError, OverflowError):
        pass
    seconds = read_iso(written)
    return _from_words(written, day_first) if seconds is None else plausible(seconds)


def read_iso(written: str) -> int | None:
    try:
        return to_seconds(datetime.fromisoformat(written))
    except (ValueError, OverflowError):
        return None


def means_no_date(value: object) -> bool:
    """Whether the exporter left the date out, as opposed to writing one that can't be read."""
    written = text(value).lower()
    return written in _NO_DATE or written.startswith(("0001-01-01", "1970-01-01"))


def _from_count(count: int) -> int | None:
    if count > 10**17:
        return plausible(count // 10**9)
    if count > 10**16:
        return plausible(count // 10**6 + _CHROME_EPOCH)
    if count > 10**14:
        return plausible(count // 10**6)
    return plausible(count // 1000 if count > 10**11 else count)


def plausible(seconds: int | None) -> int | None:
    """Zero and far-off times are how exporters and faulty clocks say that they don't know."""
    return seconds if seconds and 0 < seconds < _YEAR_2200 else None


def _from_words(written: str, day_first: bool | None) -> int | None:
    from dateutil import parser

    if written[:4].isdigit():
        day_first = False
    elif _DOTTED.match(written):
        day_first = True
    # Two readings with different assumptions agree only if the text leaves nothing open.
    assumptions = [
        (datetime(2001, 1, 1), day_first is True),
        (datetime(2002, 3, 2), day_first is not False),
    ]
    # JavaScript's "GMT+0200" is east of Greenwich, where dateutil would follow POSIX.
    written = _LOG_TIME.sub(" ", written).replace("GMT+", "+").replace("GMT-", "-").split(" (")[0]
    try:
        with warnings.catch_warnings(action="ignore"):
            first, second = (
                to_seconds(parser.parse(written, default=default, dayfirst=order))
                for default, order in assumptions
            )
    except (ValueError, ArithmeticError):
        return None
    return plausible(first) if first == second else None
