"""Small folksonomies for ranker tests."""

from functools import cache
from pathlib import Path

from folktag.core.bookmark import Bookmark
from folktag.engine import model
from folktag.evaluation.replay import learn
from folktag.lexicon.community import Community
from folktag.lexicon.installed import STARTER
from folktag.suggest import rankers
from folktag.suggest.knowledge import Commons, Knowledge
from folktag.suggest.meanings import Meanings
from folktag.suggest.question import Question
from folktag.suggest.weights import SHIPPED, load_weights

START, HOUR = 1_700_000_000, 3600
WEIGHTS = load_weights(SHIPPED)
# Read before any test turns the model off.
_MODEL_FOLDER = model.model_folder() or model.DEFAULT_FOLDER

EVERYDAY = [
    ("Sourdough bread for beginners", "baking", "recipe"),
    ("Flask quickstart", "Python", "webdev"),
    ("Gradient descent explained", "MachineLearning", "maths"),
    ("Rye bread with caraway", "baking", "recipe"),
    ("Django models in depth", "Python", "webdev"),
    ("A week of walking in the Dolomites", "travel", "hiking"),
    ("Training neural networks faster", "MachineLearning", "Python"),
    ("Lentil soup in twenty minutes", "recipe", "vegetarian"),
    ("Night trains across Europe", "travel", "trains"),
    ("No-knead bread", "baking", "recipe"),
    ("Type hints in Python", "Python"),
    ("The best huts of the Alps", "travel", "hiking"),
]


def history(posts):
    """Bookmarks from rows of a title and its tags, a day apart, each on its own site."""
    return [
        Bookmark(
            f"https://s{n}.example/", title, tags=list(tags), added=START + n * 24 * HOUR, id=n
        )
        for n, (title, *tags) in enumerate(posts, 1)
    ]


@cache
def model_folder() -> Path:
    model.download(_MODEL_FOLDER)
    return _MODEL_FOLDER


@cache
def real_model():
    return model.MiniLM(model_folder())


def knowing(bookmarks, lexicons=(STARTER,), embedder=None):
    meanings = Meanings()
    meanings.model = embedder
    knowledge = Knowledge(Commons(Community(lexicons), meanings))
    learn(knowledge, bookmarks)
    return knowledge


def question(title, url="https://new.example/", **fields):
    return Question(url, title, at=START + 1000 * HOUR, **fields)


def ask(knowledge, title, ranker=None, **fields):
    return rankers.suggest(question(title, **fields), knowledge, WEIGHTS, ranker)


def tags_for(knowledge, title, ranker=None, **fields):
    return [suggestion.tag for suggestion in ask(knowledge, title, ranker, **fields)]
