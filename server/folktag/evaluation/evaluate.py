"""A whole evaluation: split, lexicon, replay and scores."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from folktag.core.errors import FolktagError
from folktag.evaluation.replay import question_about, replay
from folktag.evaluation.scoreboard import Scoreboard
from folktag.evaluation.splits import Posted, by_person
from folktag.lexicon.build import build_from_posts
from folktag.lexicon.community import Community
from folktag.lexicon.posts import Post
from folktag.suggest.knowledge import Commons
from folktag.suggest.meanings import Meanings, Model
from folktag.suggest.weights import load_weights, weights_path


def evaluate(
    earlier: Sequence[Posted],
    tested: Sequence[Posted],
    lexicons: Sequence[Path],
    model: Model | None,
    *,
    incremental: bool,
    description: bool = False,
    report_progress: Callable[[int, int], None] = lambda done, total: None,
) -> dict[str, Any]:
    """With several people, their earlier posts also make a lexicon, which then stays as it is."""
    scoreboard = Scoreboard(load_weights(weights_path()))
    meanings = Meanings()
    meanings.model = model
    with TemporaryDirectory() as scratch:
        paths = list(lexicons)
        if earlier and len({user for user, _ in (*earlier, *tested)}) > 1:
            paths.append(build_lexicon(earlier, Path(scratch, "earlier.folktag")))
        with closing(Community(paths)) as community:
            commons = Commons(community, meanings)
            posts = (
                post
                for person in by_person(earlier, tested)
                for post in replay(person.earlier, person.tested, commons, incremental=incremental)
            )
            done = 0
            for done, (knowledge, bookmark) in enumerate(posts, 1):
                question = question_about(bookmark, description=description)
                scoreboard.score(question, bookmark, knowledge)
                report_progress(done, len(tested))
    if not done:
        raise FolktagError(
            "There is no post to score: posts that share their time with another are taken for"
            " imports. Try --protocol fixed."
        )
    return scoreboard.report()


def build_lexicon(posts: Sequence[Posted], output: Path) -> Path:
    rows = (Post(user, b.url, b.title, b.tags, b.added) for user, b in posts)
    build_from_posts(rows, output, name=output.stem)
    return output
