"""What each candidate's latest posts have in common, in the embedding space."""

import numpy as np

from folktag.suggest.arrays import Array, sum_by
from folktag.suggest.meanings import DIMENSIONS, SCALE
from folktag.suggest.personomy import Personomy

_LATEST_USES = 12


def portraits(ids: Array, personomy: Personomy, page: Array | None) -> dict[str, Array]:
    """A tag whose posts have nothing in common, such as `toread`, says nothing about a page."""
    usage, count = personomy.usage, len(ids)
    places = np.full(len(personomy.tags.names), -1, np.int16)
    places[ids] = np.arange(count)
    owners = places[usage.uses]
    uses = np.flatnonzero(owners >= 0)
    uses = uses[np.argsort(owners[uses], kind="stable")]
    owners = owners[uses].astype(np.int64)
    nth = np.arange(len(uses)) - np.searchsorted(owners, np.arange(count))[owners]
    latest = nth < _LATEST_USES
    owners, nth, ages = owners[latest], nth[latest], usage.use_ages[uses[latest]]
    sizes = sum_by(owners, None, count)
    mean_age = sum_by(owners, ages, count) / (sizes + 0.1)
    in_a_row = (nth[1:] > 0) & (np.diff(ages) <= 3)

    totals: Array = np.zeros((count, DIMENSIONS), np.float32)
    names = totals
    if page is None:
        page = np.zeros(DIMENSIONS, np.float32)
    else:
        table = personomy.meanings.table
        rows = np.zeros((_LATEST_USES, count), np.int64)
        rows[nth, owners] = personomy.rows.values[usage.newest_first[ages]]
        totals = table[rows].sum(axis=0)
        names = table[personomy.name_rows.values[ids]]
    totals = totals.astype(np.float64) / SCALE
    squares = np.einsum("ij,ij->i", totals, totals)
    return {
        "burstiness": (sum_by(owners[1:], in_a_row, count) + 0.3) / (sizes + 1),
        "recent_rate": np.log((sizes + 0.1) / (mean_age + 2)),
        "portrait_likeness": totals @ page / SCALE / np.sqrt(squares + 0.1),
        "portrait_mean": totals @ page / SCALE / (sizes + 0.1),
        "cohesion": np.maximum(0, squares - sizes) / (sizes * (sizes - 1) + 1),
        "topical": np.einsum("ij,ij->i", totals, names) / SCALE / (sizes + 0.1),
    }
