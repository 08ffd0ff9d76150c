"""Training examples: questions put to a history as it grows, with the tags that were chosen.

They cover what the product meets: long and empty histories, picks, a backlog, folders in place of
tags, other lexicons or none, a description, no title, and no embedding model.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from folktag.core.bookmark import Bookmark
from folktag.evaluation.replay import learn, question_about
from folktag.lexicon.community import Community
from folktag.lexicon.installed import STARTER
from folktag.suggest import ranksvm
from folktag.suggest.arrays import Array
from folktag.suggest.evidence import Candidates, Evidence
from folktag.suggest.knowledge import Commons, Knowledge
from folktag.suggest.meanings import Meanings, Model
from folktag.suggest.post import labels_of
from folktag.suggest.question import Question

Lexicons = tuple[Path, ...]
Situation = tuple[Knowledge, Bookmark]

_LONG_QUESTIONS = 2000
_COLD_STARTS, _COLD_POSTS = 12, 50
_FOLDER_QUESTIONS = 250
_BACKLOG_QUESTIONS = 80
_SVM_QUESTIONS = 300


class Example(NamedTuple):
    candidates: Candidates
    names: list[str]
    chosen: Array
    lexicons: Lexicons


class SvmExample(NamedTuple):
    group: ranksvm.Group
    chosen: Array


def examples_of(
    history: Sequence[Bookmark], crowd: Lexicons, model: Model, seed: int
) -> list[Example]:
    """`crowd` is a lexicon of other people's real bookmarks."""
    dice = random.Random(seed)
    meanings = Meanings()
    meanings.model = model
    choices: list[Lexicons] = [(STARTER,), (STARTER, *crowd), ()]
    commons = {paths: Commons(Community(paths), meanings) for paths in choices}
    examples = []

    def ask(knowledge: Knowledge, bookmark: Bookmark, *, only_own: bool = False) -> None:
        lexicons = dice.choices(choices, (75, 20, 5))[0]
        question, semantic = _varied_question(bookmark, dice), dice.random() < 0.8
        evidence = Evidence(question, knowledge.personomy, commons[lexicons], {}, semantic=semantic)
        withheld = knowledge.personomy.lacks if only_own else knowledge.is_withheld
        tags = list(labels_of(bookmark.tags))
        for picked in [[]] if only_own else _picks(tags, dice):
            examples.append(example_of(evidence, picked, tags, lexicons, withheld))

    starter = commons[choices[0]]
    for situation in _growing(history, _some(history, _LONG_QUESTIONS, dice), starter):
        ask(*situation)
    for _ in range(_COLD_STARTS):
        start = dice.randrange(max(1, len(history) - _COLD_POSTS))
        posts = history[start : start + _COLD_POSTS]
        for situation in _growing(posts, range(len(posts)), starter):
            ask(*situation)
    for length in (len(history), len(history) // 2, 100):
        for situation in _backlog(history[:length], starter, dice):
            ask(*situation)
    filed = [replace(bookmark, tags=bookmark.tags[:1]) for bookmark in history]
    for situation in _growing(filed, _some(filed, _FOLDER_QUESTIONS, dice), starter):
        ask(*situation)
        ask(*situation, only_own=True)
    return [example for example in examples if len(example.chosen) > example.candidates.picked]


def svm_examples_of(history: Sequence[Bookmark], crowd: Lexicons, seed: int) -> list[SvmExample]:
    """Each post as its owner's, and as a new user's. Every known resource is among them."""
    community = Community([STARTER, *crowd])
    commons = Commons(community, Meanings())
    known = (place for place, post in enumerate(history) if community.resource(post.url))
    places = sorted({*known, *_some(history, _SVM_QUESTIONS, random.Random(seed))})
    newcomer, examples = Knowledge(commons), []
    for knowledge, bookmark in _growing(history, places, commons):
        tags = labels_of(bookmark.tags)
        for asker in (knowledge, newcomer):
            group = ranksvm.group_of(question_about(bookmark), asker.personomy, community)
            examples.append(SvmExample(group, np.array([key in tags for key in group.keys], bool)))
    return examples


def example_of(
    evidence: Evidence,
    picked: list[str],
    tags: list[str],
    lexicons: Lexicons,
    withheld: Callable[[str], bool],
) -> Example:
    found = evidence.candidates(picked, withheld)
    halved = found._replace(
        features=found.features.astype(np.float16), together=found.together.astype(np.float16)
    )
    names = [evidence.name_of(key) for key in found.keys]
    return Example(halved, names, np.array([key in tags for key in found.keys], bool), lexicons)


def _some(posts: Sequence[Bookmark], count: int, dice: random.Random) -> list[int]:
    return sorted(dice.sample(range(len(posts)), min(count, len(posts))))


def _growing(
    posts: Sequence[Bookmark], places: Sequence[int], commons: Commons
) -> Iterator[Situation]:
    """The post at each of these places, with only the earlier ones known."""
    knowledge, learned = Knowledge(commons), 0
    for place in places:
        learn(knowledge, posts[learned:place])
        learned = place
        yield knowledge, posts[place]


def _backlog(
    posts: Sequence[Bookmark], commons: Commons, dice: random.Random
) -> Iterator[Situation]:
    """Posts that were left untagged at the time, with all the others known."""
    untagged = _some(posts, min(_BACKLOG_QUESTIONS, len(posts) // 4), dice)
    knowledge = Knowledge(commons)
    learn(knowledge, [post for place, post in enumerate(posts) if place not in untagged])
    for place in untagged:
        yield knowledge, posts[place]


def _picks(tags: list[str], dice: random.Random) -> list[list[str]]:
    """Always none; sometimes also a few. Picking all of them teaches that a post can be done."""
    if not tags or dice.random() > (0.6 if len(tags) > 1 else 0.1):
        return [[]]
    count = min(dice.choice((1, 1, 1, 2, 2, 3, 4, 6)), len(tags) - (dice.random() < 0.7))
    return [[], dice.sample(tags, max(1, count))]


def _varied_question(bookmark: Bookmark, dice: random.Random) -> Question:
    roll = dice.random()
    if roll < 0.02:
        return Question("", at=bookmark.added)
    if roll < 0.04:
        return Question(bookmark.url, at=bookmark.added)
    return question_about(bookmark, description=roll < 0.25)
