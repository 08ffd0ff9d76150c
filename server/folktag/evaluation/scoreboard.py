"""Scores every ranker, the paper's steps and its baselines on the same posts."""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import Any

from folktag.core.bookmark import Bookmark
from folktag.core.tags import match_key
from folktag.evaluation.metrics import DEPTHS, Curve, SetQuality, figures
from folktag.suggest import lipczak, rankers, ranksvm
from folktag.suggest.knowledge import Knowledge
from folktag.suggest.post import filed_post, tagged_post
from folktag.suggest.question import Question
from folktag.suggest.terms import Terms
from folktag.suggest.weights import Weights

SOURCES = ("title", "resource", "personomy", "none")


class Scoreboard:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._curves: defaultdict[str, Curve] = defaultdict(Curve)
        self._by_category: defaultdict[str, defaultdict[str, Curve]] = defaultdict(
            lambda: defaultdict(Curve)
        )
        self._sources = {source: SetQuality() for source in SOURCES[:-1]}
        self._chosen_from: Counter[str] = Counter()
        self._found_from: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._confident: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._confident_recall: defaultdict[str, float] = defaultdict(float)

    def score(self, question: Question, bookmark: Bookmark, knowledge: Knowledge) -> None:
        chosen = tagged_post(bookmark).labels
        personomy, community = knowledge.personomy, knowledge.commons.community
        title = Terms(question.url, question.title).title_keys
        steps = lipczak.recommend(title, personomy, community)
        group = ranksvm.group_of(question, personomy, community)
        resource = ranksvm.resource_tags(question.url, personomy, community)
        suggestions = rankers.suggest(question, knowledge, self._weights)
        by_svm = list(ranksvm.rank(group, self._weights.ranksvm))
        answers = {
            "folktag": [match_key(suggestion.tag) for suggestion in suggestions],
            "lipczak": _best(steps.recommendation),
            "ranksvm": by_svm[: ranksvm.how_many(len(by_svm))],
            "step 1: title": _best(steps.title),
            "step 2: related": _best(steps.related),
            "step 3: personomy": _best(steps.filtered),
            "user's most frequent": personomy.best_keys(personomy.tags.counts, rankers.SHOWN),
            "resource's most frequent": _best(resource),
        }
        self._add_confident(
            "folktag", [match_key(s.tag) for s in suggestions if s.confident], chosen
        )

        own = personomy.spellings.usual
        sources: dict[str, Collection[str]] = {
            "title": title,
            "resource": resource,
            "personomy": own,
        }
        for source, offered in sources.items():
            right = sum(key in offered for key in chosen)
            self._sources[source].add(right, len(offered), len(chosen))
        origins = {key: [s for s in sources if key in sources[s]] or ["none"] for key in chosen}
        self._chosen_from.update(source for key in chosen for source in origins[key])
        for name, keys in answers.items():
            self._curves[name].add(keys, chosen)
            self._by_category[ranksvm.CATEGORIES[group.category]][name].add(keys, chosen)
            self._found_from[name].update(source for key in keys for source in origins.get(key, ()))
        if filed := filed_post(bookmark).folders:
            self._score_folders(question, knowledge, [repr(folder) for folder in filed])

    def report(self) -> dict[str, Any]:
        curves = self._curves.items()
        return {
            "posts": self._curves["folktag"].posts,
            "rankers": {name: [c.at(depth)._asdict() for depth in DEPTHS] for name, c in curves},
            "confident": {
                name: figures(
                    counts["right"] / max(1, counts["shown"]),
                    self._confident_recall[name] / self._curves[name].posts,
                )._asdict()
                for name, counts in self._confident.items()
            },
            "categories": {
                category: {
                    "posts": found["folktag"].posts,
                    "at_5": {name: curve.at(5)._asdict() for name, curve in found.items()},
                }
                for category in ranksvm.CATEGORIES
                if (found := self._by_category.get(category))
            },
            "sources": {
                name: quality.figures()._asdict() for name, quality in self._sources.items()
            },
            "recall_by_source": {
                name: {
                    source: found[source] / max(1, self._chosen_from[source]) for source in SOURCES
                }
                for name, found in self._found_from.items()
            },
        }

    def _score_folders(self, question: Question, knowledge: Knowledge, filed: list[str]) -> None:
        folders = rankers.suggest_folders(question, knowledge, self._weights)
        self._curves["folders"].add([repr(s.folder) for s in folders], filed)
        self._add_confident("folders", [repr(s.folder) for s in folders if s.confident], filed)

    def _add_confident(self, name: str, confident: list[str], chosen: Collection[str]) -> None:
        right = sum(key in chosen for key in confident)
        self._confident[name].update(right=right, shown=len(confident))
        self._confident_recall[name] += right / len(chosen)


def _best(scores: lipczak.Scores) -> list[str]:
    return list(lipczak.limit_size(scores, rankers.SHOWN))
