"""How much and how lately the person has used each tag, whatever the page."""

import numpy as np

from folktag.suggest.arrays import Array, max_by, sum_by
from folktag.suggest.incidence import Incidence

_HALF_LIVES = (1, 4, 20, 150, 1000)
_LATELY = (8, 60)


class Usage:
    """Ages are counted in posts: the newest is 0."""

    def __init__(self, newest_first: Array, tags: Incidence, literal_tags: Incidence) -> None:
        posts, size = len(newest_first), len(tags.names)
        self.newest_first = newest_first
        self.ages = np.zeros(len(tags.lengths), np.int64)
        """The age of the post in each slot."""
        self.ages[newest_first] = np.arange(posts)
        self.uses, self.use_ages = tags.held_by(newest_first)
        """Every use of a tag, newest first, and its age."""
        self.last_use = posts - max_by(self.uses, posts - self.use_ages, size)
        self.first_use = max_by(self.uses, self.use_ages, size)
        self.companions = sum_by(self.uses, tags.lengths[newest_first][self.use_ages], size)
        """The total number of tags on each tag's posts."""
        self.shares = {life: self._share(life, size) for life in _HALF_LIVES}
        """For each half-life, the share of posts with each tag, newer posts counting more."""
        self.habits = {
            "log_posts": float(np.log1p(posts)),
            "log_vocabulary": float(np.log1p(np.count_nonzero(tags.counts))),
        }
        end = self.uses_within(_LATELY[-1])
        cells = self.uses[:end] * 1024 + self.use_ages[:end]
        lately = [tags.names[tag] for tag in set(self.uses[:end].tolist())]
        self.habits |= {
            "repeat_rate": float(np.isin(cells, cells - 1).sum() + 0.5) / (end + 3),
            "top_share": float(self.shares[20].max()),
            "plural_share": (sum(key.endswith("s") for key in lately) + 1) / (len(lately) + 4),
        }
        for window in _LATELY:
            recent = self.uses[: self.uses_within(window)]
            first_uses = self.first_use[recent] == self.use_ages[: len(recent)]
            literal = literal_tags.lengths[newest_first[:window]].sum()
            seen = min(posts, window)
            self.habits |= {
                f"tags_per_post_{window}": float(np.log((len(recent) + 3) / (seen + 1))),
                f"new_tag_rate_{window}": float(first_uses.sum() + 1) / (len(recent) + 2),
                f"literal_rate_{window}": float(literal + 1) / (len(recent) + 3),
                f"literal_per_post_{window}": float(np.log((literal + 1) / (seen + 1))),
            }

    def uses_within(self, posts: int) -> int:
        """How many of `uses` belong to the newest posts."""
        return int(np.searchsorted(self.use_ages, posts))

    def _share(self, half_life: int, size: int) -> Array:
        weights = np.exp2(-np.arange(min(len(self.newest_first), half_life * 8)) / half_life)
        end = self.uses_within(len(weights))
        total = sum_by(self.uses[:end], weights[self.use_ages[:end]], size)
        return np.asarray(total / (weights.sum() + 0.5))
