"""Features that compare the best candidates of the first pass with each other."""

import numpy as np

from folktag.lexicon.community import Community
from folktag.suggest.arrays import Array
from folktag.suggest.community_signals import related_tags
from folktag.suggest.evidence import Candidates
from folktag.suggest.meanings import DIMENSIONS, SCALE
from folktag.suggest.network import sigmoid
from folktag.suggest.page_meaning import ANCHORS
from folktag.suggest.terms import stem

SHORTLIST = 24


def shortlist(candidates: Candidates, scores: Array) -> Array:
    """The picks, then the best of the other candidates."""
    best = np.argsort(-scores[candidates.picked :], kind="stable")[:SHORTLIST]
    return np.concatenate([np.arange(candidates.picked), best + candidates.picked])


def second_pass_features(
    candidates: Candidates,
    rows: Array,
    logits: Array,
    name_vectors: Array | None,
    community: Community,
) -> Array:
    """The first features of `rows`, and more. A pick counts as a candidate that is certain."""
    keys = [candidates.keys[row] for row in rows.tolist()]
    count, picks = len(keys), candidates.picked
    logits = logits[rows].astype(np.float64)
    chances = sigmoid(logits)
    chances[:picks] = 1
    is_pick = np.arange(count) < picks
    others = 1 - np.eye(count)

    together = candidates.together[np.ix_(rows, rows)].astype(np.float64)
    uses = np.diag(together)
    follows = together * others / (uses[:, None] + 0.5)
    precedes = together * others / (uses + 0.5)
    # Two well-used tags that never meet are alternatives.
    apart = others * np.minimum(1, np.minimum(uses[:, None], uses) / 10) / (1 + together) ** 2
    stems = np.array([stem(key) for key in keys])
    same_stem = (stems[:, None] == stems) * others
    inside = np.array([[len(a) > 2 and a in b for b in keys] for a in keys]) * others
    related = [related_tags(key, community) for key in keys]
    shared = np.array([[row.get(key, 0.0) for key in keys] for row in related])

    vectors = np.zeros((count, DIMENSIONS)) if name_vectors is None else name_vectors / SCALE
    alike = vectors @ vectors.T * others
    anchors = np.zeros((ANCHORS, DIMENSIONS)) if candidates.anchors is None else candidates.anchors
    to_page, *to_others = anchors / SCALE @ vectors.T
    in_title = candidates.features[rows, candidates.feature_names.index("title")]
    total = chances.sum()

    def strongest(relation: Array, weights: Array = chances) -> Array:
        return np.asarray((weights[:, None] * relation).max(axis=0))

    columns = {
        "first_logit": logits,
        "first_chance": chances,
        "first_rank": np.log1p(np.maximum(0, np.arange(count) - picks)),
        "first_gap": logits - logits[picks:].max(),
        "expected_tags": np.full(count, np.log(total - picks + 0.01)),
        "expected_own": np.full(count, np.log1p(chances @ (uses > 0))),
        "follows_total": chances @ follows,
        "follows_best": strongest(follows),
        "follows_mean": chances @ follows / (chances @ (others * (uses[:, None] > 0)) + 0.1),
        "precedes_total": np.log1p(chances @ precedes),
        "precedes_best": strongest(precedes),
        "apart": strongest(apart),
        "apart_from_pick": strongest(apart, is_pick),
        "same_stem": strongest(same_stem),
        "same_stem_uses": np.log1p(strongest(same_stem, uses)),
        "holds_another": strongest(inside),
        "inside_another": strongest(inside.T),
        "lexicon_follows": np.sqrt(chances @ (shared * others)),
        "alike_mean": chances @ alike / (total - chances + 0.1),
        "alike_to_pick": strongest(alike, is_pick),
        "alike_to_own": strongest(alike, uses > 0),
        "synonym": strongest(np.maximum(0, alike - 0.55)),
        "synonym_apart": strongest(np.maximum(0, alike - 0.4) * apart),
        "alike_to_title_word": strongest(alike, in_title),
        "alike_to_all": alike.mean(axis=0),
        **{f"name_to_anchor_{n}": values for n, values in enumerate(to_others)},
        "name_to_page": to_page,
        "name_to_page_gap": to_page - to_page.max(),
    }
    return np.hstack([candidates.features[rows], np.array([*columns.values()]).T], dtype=np.float32)
