"""One way to ask any ranker."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice

import numpy as np

from folktag.core.bookmark import Folder
from folktag.core.plurals import singulars
from folktag.core.tags import match_key
from folktag.core.words import words
from folktag.suggest import learned, lipczak, ranksvm
from folktag.suggest.evidence import Evidence
from folktag.suggest.knowledge import Commons, Knowledge
from folktag.suggest.network import sigmoid
from folktag.suggest.post import labels_of
from folktag.suggest.question import FolderSuggestion, Question, Suggestion
from folktag.suggest.reasons import reason
from folktag.suggest.terms import Terms
from folktag.suggest.weights import Weights

SHOWN = 10
_FOLDERS_SHOWN = 5
_PICKS_WEIGHED = 20


def suggest(
    question: Question, knowledge: Knowledge, weights: Weights, ranker: str | None = None
) -> list[Suggestion]:
    picked = labels_of(question.tags)
    if ranker:
        return _by_a_paper(question, knowledge, weights, ranker, picked)
    commons = knowledge.commons
    page = replace(question, tags=(), at=question.time())
    evidence = _evidence(page, knowledge, knowledge.revision, commons, commons.meanings.complete)
    weighed = dict(islice(picked.items(), _PICKS_WEIGHED))
    candidates = evidence.candidates(
        list(weighed), lambda key: key in picked or knowledge.is_withheld(key)
    )
    chances = learned.rank(evidence, candidates, weights)
    return [
        Suggestion(
            tag=knowledge.spell(key, evidence.page.names.get(key)),
            score=round(chance, 4),
            reason=reason(key, evidence, weighed),
            new=key not in knowledge.own_tags.usual,
            confident=chance >= learned.CONFIDENT_FROM,
        )
        for key, chance in islice(_without_new_variants(chances, picked, knowledge), SHOWN)
    ]


@lru_cache(maxsize=1)
def _evidence(
    page: Question, knowledge: Knowledge, revision: int, commons: Commons, semantic: bool
) -> Evidence:
    """Kept for the next question, which is most often the same page after a pick."""
    return Evidence(page, knowledge.personomy, commons, knowledge.aliases, semantic=semantic)


def _without_new_variants(
    chances: lipczak.Scores, picked: dict[str, str], knowledge: Knowledge
) -> Iterator[tuple[str, float]]:
    """Leaves out a new tag that is only the plural or singular of an own, picked or better one."""
    taken = set(picked).union(filter(knowledge.own_spelling, chances))
    their_singulars = {singular for key in taken for singular in singulars(key)}
    for key, chance in chances.items():
        if key in taken or (key not in their_singulars and taken.isdisjoint(singulars(key))):
            taken.add(key)
            their_singulars.update(singulars(key))
            yield key, chance


def suggest_folders(
    question: Question, knowledge: Knowledge, weights: Weights
) -> list[FolderSuggestion]:
    """Ranks folder names as if they were tags, then tells apart folders that share a name."""
    personomy, commons = knowledge.folders, knowledge.commons
    if not personomy:
        return []
    evidence = Evidence(question, personomy, commons, {}, semantic=commons.meanings.complete)
    candidates = evidence.candidates([], personomy.lacks)
    chances = {
        folder: chance * share
        for key, chance in islice(learned.rank(evidence, candidates, weights).items(), SHOWN)
        for folder, share in _folders_named(key, evidence).items()
    }
    best = sorted(chances, key=lambda folder: (-chances[folder], folder))[:_FOLDERS_SHOWN]
    return [
        FolderSuggestion(f, round(chances[f], 4), chances[f] >= learned.CONFIDENT_FROM)
        for f in best
    ]


def _folders_named(key: str, evidence: Evidence) -> dict[Folder, float]:
    """Each folder of this name, with its share of the votes of the posts most like the page."""
    personomy, neighbours = evidence.personomy, evidence.neighbours
    holders = personomy.tags.holders(personomy.tags.id_of(key))
    newest = holders[np.argsort(personomy.usage.ages[holders])[:20]]
    voters = dict.fromkeys(newest.tolist(), 0.0)
    voters.update(zip(neighbours.slots.tolist(), neighbours.likeness.tolist(), strict=True))
    votes: Counter[Folder] = Counter()
    for slot, likeness in voters.items():
        for folder in personomy.posts[slot].folders:
            if match_key(folder[-1]) == key:
                votes[folder] += round(np.exp(10 * likeness)) + 1
    return {folder: count / votes.total() for folder, count in votes.items()}


def _by_a_paper(
    question: Question, knowledge: Knowledge, weights: Weights, ranker: str, picked: dict[str, str]
) -> list[Suggestion]:
    personomy, community = knowledge.personomy, knowledge.commons.community
    title_keys = Terms(question.url, question.title).title_keys
    if ranker == "lipczak":
        scores = lipczak.recommend(title_keys, personomy, community).recommendation
        otherwise = "related to the title in your tags"
    else:
        margins = ranksvm.rank(ranksvm.group_of(question, personomy, community), weights.ranksvm)
        scores = dict(zip(margins, sigmoid(np.array([*margins.values()])).tolist(), strict=True))
        otherwise = "from this page or a similar one"
    as_found = {match_key(word): word for word in words(question.title)}
    offered = {k: s for k, s in scores.items() if k not in picked and not knowledge.is_withheld(k)}
    return [
        Suggestion(
            tag=knowledge.spell(key, as_found.get(key)),
            score=float(score),
            reason="in the title" if key in title_keys else otherwise,
            new=key not in knowledge.own_tags.usual,
            confident=False,
        )
        for key, score in lipczak.limit_size(offered, SHOWN).items()
    ]
