"""What the person's earlier posts say about each tag, given a page's terms and the time."""

import numpy as np

from folktag.suggest.arrays import Array, max_by, probabilistic_sum_by, sum_by
from folktag.suggest.personomy import Personomy
from folktag.suggest.shapes import shape_likeness
from folktag.suggest.tf_idf import idf

Signals = dict[str, Array]
"""Each holds a value for every tag id of the personomy."""

_HOUR, _DAY = 3600, 86400
_TIMED_POSTS = 2000


class TermTags:
    """Term-to-tag counts for a few terms, one entry for each pair that occurs."""

    def __init__(self, terms: list[str], personomy: Personomy, half_life: float) -> None:
        self.size = len(personomy.tags.names)
        ids = [personomy.terms.id_of(term) for term in terms]
        slots, term_of_slot = personomy.terms.holders_of_each(ids)
        freshness = np.exp2(-personomy.usage.ages[slots] / half_life)
        tags, owners = personomy.tags.held_by(slots)
        cells = term_of_slot[owners] * self.size + tags
        pairs, pair_of_cell = np.unique(cells, return_inverse=True)
        self.terms, self.tags = np.divmod(pairs, self.size)
        self.counts = sum_by(pair_of_cell, None, len(pairs))
        self.supports = personomy.terms.counts[ids]
        self.confidences = self.counts / (self.supports[self.terms] + 0.5)
        fresh_supports = sum_by(term_of_slot, freshness, len(terms)) + 0.5
        fresh_counts = sum_by(pair_of_cell, freshness[owners], len(pairs))
        self.fresh_confidences = fresh_counts / fresh_supports[self.terms]

    def best(self, values: Array) -> Array:
        return max_by(self.tags, values, self.size)

    def total(self, values: Array | None) -> Array:
        return sum_by(self.tags, values, self.size)


def word_signals(stems: list[str], personomy: Personomy, prefix: str) -> Signals:
    pairs = TermTags(stems, personomy, half_life=150)
    posts = len(personomy)
    rarities = idf(pairs.supports, posts)
    rarity, supports = rarities[pairs.terms], pairs.supports[pairs.terms]
    tag_counts = personomy.tags.counts[pairs.tags]
    priors = tag_counts / (posts + 1)
    beyond_chance = np.maximum(0, pairs.counts - supports * priors) / (supports + 2)
    signals = {
        "best": pairs.best(pairs.confidences),
        "surest": pairs.best(pairs.counts / (supports + 5)),
        "fresh": pairs.best(pairs.fresh_confidences),
        "weighted": pairs.total(pairs.confidences * rarity) / (rarities.sum() + 1),
        "beyond_chance": probabilistic_sum_by(pairs.tags, beyond_chance, pairs.size),
        "lift": np.log1p(pairs.total(np.log1p(pairs.counts / (3 * priors)))),
        "typical": pairs.best(pairs.counts**2 / (tag_counts + 1) / (supports + 1)),
        "coverage": np.log1p(pairs.total(pairs.counts / (tag_counts + 1) * rarity)),
        "share": pairs.total(None) / (np.count_nonzero(pairs.supports) + 1),
    }
    return {f"{prefix}_{name}": values for name, values in signals.items()}


def site_signals(sites: list[str], personomy: Personomy) -> Signals:
    pairs = TermTags(sites, personomy, half_life=60)
    host, section = pairs.terms == 0, pairs.terms == 1
    return {
        "host_confidence": pairs.total(pairs.confidences * host),
        "host_fresh": pairs.total(pairs.fresh_confidences * host),
        "host_typical": pairs.total(pairs.counts * host) / (personomy.tags.counts + 1),
        "section_confidence": pairs.total(pairs.confidences * section),
    }


def usage_signals(personomy: Personomy, at: int) -> Signals:
    usage, size = personomy.usage, len(personomy.tags.names)
    elapsed = np.abs(at - personomy.times.values[usage.newest_first[:_TIMED_POSTS]])
    end = usage.uses_within(len(elapsed))
    uses, ages = usage.uses[:end], usage.use_ages[:end]
    signals = {f"share_{life}": np.sqrt(share) for life, share in usage.shares.items()}
    for name, weights in (
        ("minutes", np.exp(-elapsed / (_HOUR / 3))),
        ("hours", np.exp(-elapsed / (8 * _HOUR))),
        ("weeks", np.exp(-elapsed / (14 * _DAY))),
        ("power_law", (1 + elapsed / _DAY) ** -0.5),
    ):
        signals[f"share_{name}"] = np.sqrt(
            sum_by(uses, weights[ages], size) / (weights.sum() + 0.5)
        )
    return signals


def occasion_signals(shape: int, at: int, personomy: Personomy) -> Signals:
    """Tags of recent pages of the same kind, and of those saved at this time of the week."""
    usage, size = personomy.usage, len(personomy.tags.names)
    slots = usage.newest_first[:_TIMED_POSTS]
    end = usage.uses_within(len(slots))
    freshness = np.exp2(-np.arange(len(slots)) / 150)
    turns = (at - personomy.times.values[slots]) * (2 * np.pi / _DAY)
    likenesses = {
        "shape": shape_likeness(shape, personomy.shapes.values[slots]).astype(np.float64) ** 2,
        "hour": np.exp(1.5 * np.cos(turns) + np.cos(turns / 7) - 2.5),
    }
    signals = {}
    for name, likeness in likenesses.items():
        weights = likeness * freshness
        votes = sum_by(usage.uses[:end], weights[usage.use_ages[:end]], size)
        share = (votes + usage.shares[150]) / (weights.sum() + 1)
        signals[f"{name}_share"] = np.sqrt(share)
        signals[f"{name}_lift"] = np.log((share + 0.01) / (usage.shares[150] + 0.01))
    return signals


def companions(strengths: Array, personomy: Personomy) -> Array:
    """Personomy filtering from other bases: what the person uses beside the strongest tags."""
    bases = personomy.best_tags(strengths * (personomy.tags.counts > 0), 12)
    owners, others, together = personomy.cooccurrence.rows(bases)
    weights = np.minimum(1, strengths[bases]) / (personomy.tags.counts[bases] + 1)
    chances = together * weights[owners] * (others != bases[owners])
    return np.sqrt(probabilistic_sum_by(others, chances, len(strengths)))


def pick_signals(picked: list[str], personomy: Personomy, likeness: Array) -> Signals:
    """How each tag goes with those already picked. `likeness` is each post's, by age."""
    tags, size = personomy.tags, len(personomy.tags.names)
    ids = [tags.id_of(key) for key in picked]
    picks, others, together = personomy.cooccurrence.rows(np.array(ids, np.int64))
    confidences = together / (tags.counts[ids][picks] + 0.5)
    # Posts that hold several of the picks at once, and recent ones, say the most.
    slots, held = np.unique(tags.holders_of_each(ids)[0], return_counts=True)
    weights = 8.0 ** (held - len(picked)) * (0.1 + np.exp2(-personomy.usage.ages[slots] / 100))
    alike = 8.0 ** (held - len(picked)) * np.expm1(
        8 * likeness[personomy.usage.ages[slots]].clip(0)
    )
    voted, owners = tags.held_by(slots)
    return {
        "pick_alike_vote": sum_by(voted, alike[owners], size) / (alike.sum() + 2),
        "pick_best": max_by(others, confidences, size),
        "pick_mean": sum_by(others, confidences, size) / max(1, len(picked)),
        "pick_reverse": max_by(others, together / (tags.counts[others] + 0.5), size),
        "pick_vote": sum_by(voted, weights[owners], size) / (weights.sum() + 0.1),
    }
