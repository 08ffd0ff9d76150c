"""What is known depends on the bookmarks there are, not on how they came to be."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from folktag.core.bookmark import Bookmark
from folktag.evaluation.replay import learn
from support.ranking import HOUR, START, ask, knowing, real_model

WORDS = ["rye", "bread", "flask", "python", "trains", "京都"]
TAGS = ["Python", "python", "web-dev", "WebDev", "baking", "breads", "c++", "旅行"]

bookmarks = st.builds(
    Bookmark,
    url=st.sampled_from(["https://a.example/bread", "https://b.example/", "file:///x"]),
    title=st.lists(st.sampled_from(WORDS), max_size=3).map(" ".join),
    tags=st.lists(st.sampled_from(TAGS), max_size=3),
    folders=st.sampled_from([[], [("Work",)]]),
    added=st.sampled_from([None, START, START + HOUR, START + 900 * HOUR]),
    id=st.integers(1, 6),
)


@pytest.mark.parametrize("ranker", [None, "lipczak", "ranksvm"])
@given(changes=st.lists(bookmarks | st.integers(1, 6), max_size=15))
def test_saves_edits_and_deletions_give_what_a_fresh_start_gives(ranker, changes):
    live, held = knowing([], (), real_model()), {}
    for change in changes:
        if isinstance(change, int):
            live.learn([], [change])
            held.pop(change, None)
        else:
            learn(live, [change])
            held[change.id] = change
    fresh = knowing([held[n] for n in sorted(held)], (), real_model())

    one, other = (ask(k, "Rye bread in Python", ranker, tags=("baking",)) for k in (live, fresh))
    assert [(s.tag, s.reason, s.new) for s in one] == [(s.tag, s.reason, s.new) for s in other]
    assert [s.score for s in one] == pytest.approx([s.score for s in other], abs=2e-4)
