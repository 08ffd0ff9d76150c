"""What the lexicons say about a page."""

from collections import defaultdict
from functools import lru_cache
from math import log1p

from folktag.core.stopwords import STOP_WORDS
from folktag.core.tags import match_key
from folktag.lexicon.community import Community
from folktag.lexicon.entries import NO_COUNTS, Counts
from folktag.suggest.lipczak import Scores
from folktag.suggest.page import Page

_MOST_WORDS = 24


class CommunitySignals:
    def __init__(self, url: str, page: Page, community: Community) -> None:
        host = community.host(page.terms.host) or NO_COUNTS
        self.resource = community.resource(url) or NO_COUNTS
        self.scores: dict[str, Scores] = {
            "lexicon_host": _confidences(host),
            **_word_scores(page, community),
        }
        self.context = {
            "lexicon_host_support": log1p(host.support),
        }


def related_to_picks(picked: list[str], community: Community) -> Scores:
    best: Scores = {}
    for pick in picked:
        for tag, confidence in related_tags(pick, community).items():
            best[tag] = max(best.get(tag, 0.0), confidence)
    return best


@lru_cache(maxsize=1 << 12)
def related_tags(key: str, community: Community) -> Scores:
    entry = community.tag(key)
    return _confidences(entry.related) if entry else {}


def _confidences(counts: Counts) -> Scores:
    return {tag: count / (counts.support + 1) for tag, count in counts.tags.items()}


def _word_scores(page: Page, community: Community) -> dict[str, Scores]:
    keys = dict.fromkeys((*page.terms.title_keys, *map(match_key, page.terms.path_words)))
    best: defaultdict[str, float] = defaultdict(float)
    total: defaultdict[str, float] = defaultdict(float)
    for key in [key for key in keys if key not in STOP_WORDS][:_MOST_WORDS]:
        if entry := community.word(key):
            support = entry.related.support + 3
            for tag, count in entry.related.tags.items():
                confidence = count / support
                total[tag] += confidence
                if confidence > best[tag]:
                    best[tag] = confidence
    return {"lexicon_word_best": best, "lexicon_word_total": total}
