"""What a page says of itself beyond its title, cut down so that length and noise do little harm."""

import re
from collections import Counter

from folktag.core.stopwords import STOP_WORDS
from folktag.core.tags import match_key
from folktag.core.words import word_keys, words
from folktag.suggest.question import Question

_DESCRIPTION_CHARACTERS = 500
_MOST_KEYWORDS = 8
_KEYWORD_CHARACTERS = 60
_TEXT_CHARACTERS = 6000
_TEXT_WORDS = 6
_REPEATS = 3
_SENTENCE_END = re.compile(r"[.!?]\s|[\n。|]")
# What sites say around every page, and to search engines.
_NOISE = STOP_WORDS | frozenset(
    """
    accept account advertisement article articles back best blog browser buy cheap click comment
    comments consent contact content cookie cookies copyright deals email facebook follow free good
    home latest link log menu new news newsletter next online policy post posts previous privacy
    read related reply reserved rights search share sign site skip subscribe terms time top twitter
    website
    """.split()
)


def keywords_of(question: Question) -> list[str]:
    """A long list is meant for search engines: only those that the page bears out are kept."""
    found = {
        k[:_KEYWORD_CHARACTERS]: word_keys(k[:_KEYWORD_CHARACTERS]) for k in question.keywords[:50]
    }
    kept = [word for word, keys in found.items() if any(map(_is_telling, keys))]
    if len(found) > _MOST_KEYWORDS:
        parts = (question.title, question.description, question.text)
        on_page = {key for part in parts for key in word_keys(part[:_TEXT_CHARACTERS])}
        kept = [keyword for keyword in kept if on_page.issuperset(found[keyword])]
    return kept[:_MOST_KEYWORDS]


def summary_of(question: Question, keywords: list[str]) -> str:
    """The description, the keywords, and twice over the words that the text repeats most."""
    sentences = dict.fromkeys(_SENTENCE_END.split(question.text[:_TEXT_CHARACTERS].lower()))
    counts = Counter(words(" ".join(sentences)))
    frequent = (word for word, count in counts.most_common() if count >= _REPEATS)
    repeated = [word for word in frequent if _is_telling(match_key(word))][:_TEXT_WORDS]
    parts = (question.description[:_DESCRIPTION_CHARACTERS], *keywords, *repeated * 2)
    return ", ".join(part for part in parts if part.strip())


def _is_telling(key: str) -> bool:
    return len(key) <= 30 and not key.isdigit() and key not in _NOISE
