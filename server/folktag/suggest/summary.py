"""What a page says of itself beyond its title, cut down so that length and noise do no harm."""

from collections import Counter

from folktag.core.stopwords import STOP_WORDS
from folktag.core.tags import match_key
from folktag.core.words import words
from folktag.suggest.question import Question

_DESCRIPTION_CHARACTERS = 500
_MOST_KEYWORDS = 12
_KEYWORD_CHARACTERS = 60
_TEXT_CHARACTERS = 6000
_TEXT_WORDS = 6
_REPEATS = 3


def keywords_of(question: Question) -> list[str]:
    return [keyword[:_KEYWORD_CHARACTERS] for keyword in question.keywords[:_MOST_KEYWORDS]]


def summary_of(question: Question) -> str:
    """The description, the keywords, and twice over the words that the text repeats most."""
    found = words(question.text[:_TEXT_CHARACTERS].lower())
    counts = Counter(
        word for word in found if 1 < len(word) <= 30 and match_key(word) not in STOP_WORDS
    )
    repeated = [word for word, count in counts.most_common(_TEXT_WORDS) if count >= _REPEATS]
    parts = (question.description[:_DESCRIPTION_CHARACTERS], *keywords_of(question), *repeated * 2)
    return ", ".join(part for part in parts if part.strip())
