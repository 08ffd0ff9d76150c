"""What kind of word a candidate is, without naming it."""

from functools import lru_cache
from math import log, log1p

from folktag.core.stopwords import STOP_WORDS
from folktag.core.words import is_unspaced
from folktag.lexicon.community import Community
from folktag.suggest.meanings import Model

TRAIT_NAMES = (
    *("log_length", "has_digit", "stop_word", "foreign", "ends_s", "ends_ing", "ends_verbal"),
    *("ends_nominal", "tag_people", "tag_share", "word_share", "word_chosen", "word_focus"),
    *("tag_to_word", "model_pieces", "model_rarity"),
)
_ORDINARY_WORD = 1, 0.85
_VERBAL = ("ed", "ly", "est", "ful", "ous", "ble", "ive", "ize", "ise", "less")
_NOMINAL = ("tion", "sion", "ity", "ics", "ism", "ment", "ogy", "phy", "ure", "ence", "ance")


@lru_cache(maxsize=1 << 14)
def traits(key: str, community: Community, model: Model | None, foreign: bool) -> tuple[float, ...]:
    tag, word = community.tag(key), community.word(key)
    tagged, titled = tag.posts if tag else 0, word.related.support if word else 0
    per_post = 20_000 / (community.posts + 2000)
    pieces, rarity = model.rarity(key) if model else (0, 0)
    length = len(key)
    if is_unspaced(key):
        # A character says about as much as three letters, and the model knows no such words.
        length *= 3
        pieces, rarity = _ORDINARY_WORD if model else (0, 0)
    return (
        log(length),
        not key.isalpha(),
        key in STOP_WORDS,
        foreign,
        key.endswith("s"),
        key.endswith("ing"),
        key.endswith(_VERBAL),
        key.endswith(_NOMINAL),
        min(5.0, log1p(tag.people)) if tag else 0,
        log1p(tagged * per_post),
        log1p(titled * per_post),
        ((word.chosen + 0.2) / (titled + 3) if word else 0.07) ** 0.5,
        max(word.related.tags.values(), default=0) / (titled + 3) if word else 0,
        log((tagged * per_post + 1) / (titled * per_post + 1)),
        log1p(pieces),
        rarity,
    )
