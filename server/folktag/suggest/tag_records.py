"""The person's record with each candidate, whatever the page."""

import numpy as np

from folktag.suggest.arrays import Array
from folktag.suggest.personomy import Personomy
from folktag.suggest.terms import stem


def tag_records(ids: Array, personomy: Personomy, at: int) -> dict[str, Array]:
    usage, counts = personomy.usage, personomy.tags.counts[ids]
    keys = [personomy.tags.names[tag] for tag in ids.tolist()]
    literal = np.array([personomy.literal_tags.count_of(key) for key in keys])
    seen = np.array([personomy.terms.count_of(stem(key)) for key in keys])
    last_use, used = usage.last_use[ids].astype(np.int64), ids > 0
    last_time = np.zeros(len(ids))
    last_time[used] = personomy.times.values[usage.newest_first[last_use[used]]]
    return {
        "own": used,
        "log_count": np.log1p(counts),
        "posts_since_use": np.log1p(last_use),
        "posts_since_first_use": np.log1p(usage.first_use[ids]),
        "time_since_use": log_hours(at - last_time),
        "literal_share": (literal + 0.3) / (counts + 1),
        "taken_when_seen": (literal + 0.3) / (np.maximum(seen, literal) + 1),
        "log_literal": np.log1p(literal),
        "companions": np.log((usage.companions[ids] + 1) / (counts + 1)),
    }


def log_hours(seconds: Array) -> Array:
    return np.asarray(np.log1p(np.clip(seconds / 3600, 0, 30_000)))
