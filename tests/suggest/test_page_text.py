"""Keywords and text, which no history has, on pages like those that people save."""

import pytest

from support.ranking import EVERYDAY, ask, history, knowing, real_model, tags_for

ARTICLE = """
We set off from the valley at dawn. Hiking this route takes three days, and the glacier is in view
for most of it. Good boots matter more than anything else when hiking on scree. On the second day
the path runs beside the glacier, and the hut at its foot serves soup. Anyone used to hiking will
manage the last climb, from where the whole glacier can be seen.
"""
CLUTTER = """
We use cookies. Accept cookies. Manage cookies. Sign in. Subscribe to our newsletter. Privacy.
Share on Facebook. Share on Twitter. Advertisement. Related stories. Terms. Subscribe. Skip to menu.
"""
SEO = ("best", "cheap", "free", "online", "top 10", "buy now", "deals", "casino", "news") * 30


@pytest.fixture(params=["with embeddings", "without"])
def knowledge(request):
    model = real_model() if request.param == "with embeddings" else None
    return knowing(history(EVERYDAY), embedder=model)


def test_text_brings_tags_that_the_title_hides(knowledge):
    newcomer = knowing([], embedder=knowledge.commons.meanings.model)

    assert tags_for(knowledge, "Day three", text=CLUTTER + ARTICLE)[0] == "hiking"
    assert "glacier" not in tags_for(newcomer, "Day three")
    assert "glacier" in tags_for(newcomer, "Day three", text=CLUTTER + ARTICLE)


def test_keywords_bring_tags_that_the_title_hides(knowledge):
    tags = tags_for(knowledge, "Issue 41", keywords=("machine learning", "PyTorch"))

    assert tags[0] == "MachineLearning"
    assert "pytorch" in map(str.lower, tags)


@pytest.mark.parametrize(
    "noise", [{"text": CLUTTER * 2000}, {"keywords": SEO}, {"text": "x1 " * 9999 + ARTICLE}]
)
@pytest.mark.parametrize("title", ["Sourdough rye bread", "Flask and Django compared"])
def test_a_long_or_noisy_page_does_no_harm(knowledge, title, noise):
    clean, noisy = ask(knowledge, title), ask(knowledge, title, **noise)

    assert {s.tag for s in clean[:2]} <= {s.tag for s in noisy[:3]}
    assert not any(s.confident and s.new for s in noisy)
