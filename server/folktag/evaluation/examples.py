"""Training examples: questions put to a history as it grows, with the tags that were chosen.

They cover what the product meets: long and empty histories, picks, folders in place of tags,
other lexicons or none, a description, no title, and no embedding model.
"""

import random
from collections.abc import Iterator, Sequence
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

_LONG_QUESTIONS = 2000
_COLD_STARTS, _COLD_POSTS = 12, 50
_FOLDER_QUESTIONS = 250


class Example(NamedTuple):
    candidates: Candidates
    names: list[str]
    chosen: Array
    lexicons: Lexicons
    kind: str
    wanted: int = 0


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
    for kind, bookmarks, questions in _episodes(history, dice):
        knowledge = Knowledge(commons[choices[0]])
        learned = 0
        for position in sorted(dice.sample(range(len(bookmarks)), min(questions, len(bookmarks)))):
            learn(knowledge, bookmarks[learned:position])
            learned = position
            bookmark = bookmarks[position]
            lexicons = dice.choices(choices, (75, 20, 5))[0]
            question = _varied_question(bookmark, dice)
            evidence = Evidence(
                question, knowledge.personomy, commons[lexicons], {}, semantic=dice.random() < 0.8
            )
            tags = list(labels_of(bookmark.tags))
            if not tags:
                continue
            plain = lexicons == choices[0] and question == question_about(bookmark)
            label = f"{kind}{'' if plain else '*'}{'$' if len(bookmarks) - position <= 250 else ''}"
            examples.append(_example(evidence, [], tags, lexicons, label, knowledge))
            if dice.random() < (0.45 if len(tags) > 1 else 0.1):
                # Picking them all teaches that a post can be complete.
                count = min(
                    dice.choice((1, 1, 1, 2, 2, 3, 4, 6)), len(tags) - (dice.random() < 0.7)
                )
                picked = dice.sample(tags, max(1, count))
                examples.append(_example(evidence, picked, tags, lexicons, "pick", knowledge))
    return [example for example in examples if len(example.chosen) > example.candidates.picked]


def svm_examples_of(history: Sequence[Bookmark], crowd: Lexicons, seed: int) -> list[SvmExample]:
    """Each post as its owner's, and as a new user's. Every known resource is among them."""
    dice = random.Random(seed)
    community = Community([STARTER, *crowd])
    commons = Commons(community, Meanings())
    knowledge, newcomer = Knowledge(commons), Knowledge(commons)
    examples, learned = [], 0
    for position, bookmark in enumerate(history):
        if community.resource(bookmark.url) or dice.random() < 300 / len(history):
            learn(knowledge, history[learned:position])
            learned = position
            tags = labels_of(bookmark.tags)
            for asker in (knowledge, newcomer):
                group = ranksvm.group_of(question_about(bookmark), asker.personomy, community)
                examples.append(SvmExample(group, np.array([k in tags for k in group.keys], bool)))
    return examples


def _episodes(
    history: Sequence[Bookmark], dice: random.Random
) -> Iterator[tuple[str, Sequence[Bookmark], int]]:
    yield "long", history, _LONG_QUESTIONS
    for n in range(_COLD_STARTS):
        start = dice.randrange(max(1, len(history) - _COLD_POSTS)) if n else 0
        yield "cold", history[start : start + _COLD_POSTS], _COLD_POSTS
    yield "folders", [replace(b, tags=b.tags[:1]) for b in history], _FOLDER_QUESTIONS


def _varied_question(bookmark: Bookmark, dice: random.Random) -> Question:
    roll = dice.random()
    if roll < 0.02:
        return Question("", at=bookmark.added)
    if roll < 0.04:
        return Question(bookmark.url, at=bookmark.added)
    return question_about(bookmark, description=roll < 0.25)


def _example(
    evidence: Evidence,
    picked: list[str],
    tags: list[str],
    lexicons: Lexicons,
    kind: str,
    knowledge: Knowledge,
) -> Example:
    found = evidence.candidates(picked, knowledge.is_withheld)
    halved = found._replace(
        features=found.features.astype(np.float16), together=found.together.astype(np.float16)
    )
    names = [evidence.name_of(key) for key in found.keys]
    chosen = np.array([key in tags for key in found.keys], bool)
    return Example(halved, names, chosen, lexicons, kind, len(tags) - len(picked))
