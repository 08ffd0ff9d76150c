"""The tags that a page itself spells out: in its title, its address and its summary."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from math import log1p

from folktag.core.stopwords import STOP_WORDS
from folktag.core.tags import match_key
from folktag.core.words import is_unspaced, words
from folktag.suggest.knowledge import Commons
from folktag.suggest.personomy import Personomy
from folktag.suggest.question import Question
from folktag.suggest.spelling import name_parts
from folktag.suggest.terms import TITLE_CHARACTERS, Terms, content_stems, stem

_CLAUSES = re.compile(r"\s[-–—·•»/]+\s|[|｜:：;,，、。!?！？()（）\[\]【】「」\"“”\n]|\.\s")
_SITE_NAME = re.compile(r".*(?:\s[-–—·•»]+\s|[|｜]|::)(.+)", re.DOTALL)
_HAN_RUN = re.compile("[\u3005\u3400-\u9fff]{2,}")
_HAN_PARTICLES = re.compile("[的了和与及是在之]")
_LONGEST_PHRASE = 4
_LONGEST_UNSPACED = 8
_DESCRIPTION_CHARACTERS = 500
_MOST_KEYWORDS = 12
_TEXT_CHARACTERS = 6000
_TEXT_WORDS = 6
_REPEATS = 3

MENTION_FIELDS = (
    *("title", "path", "host", "summary", "title_stem", "path_stem", "host_stem", "summary_stem"),
    *("affix", "initials", "parts", "phrase_words", "position", "last_word", "whole_clause"),
    *("capital", "inner_capital", "site_name", "inside_known", "summary_count", "seen"),
)


class Page:
    def __init__(
        self, question: Question, personomy: Personomy, commons: Commons, aliases: dict[str, str]
    ) -> None:
        self.terms = Terms(question.url, question.title)
        self.summary = _summary(question)
        self.mentions: defaultdict[str, dict[str, float]] = defaultdict(dict)
        """For each candidate, the `MENTION_FIELDS` that apply to it."""
        self.names: dict[str, str] = {}
        """Each candidate as the page writes it."""
        self._personomy, self._popular, self._aliases = personomy, commons.places, aliases
        title = question.title[:TITLE_CHARACTERS]
        spaced = [word for word in words(title) if not is_unspaced(word)]
        self.capital_share = sum(word[0].isupper() for word in spaced) / max(1, len(spaced))

        self._read_title(title)
        for place, found in (("path", self.terms.path_words), ("host", self.terms.host_words)):
            self._read(list(found), place, new_phrases=False)
        summary_words = []
        for clause in _CLAUSES.split(self.summary):
            self._read(found_words := words(clause), "summary", new_phrases=False)
            summary_words += found_words
        self._read_unspaced(self.summary, "summary")
        for keyword in question.keywords[:_MOST_KEYWORDS]:
            if 1 < len(keyword_words := words(keyword[:60])) <= 3 and not is_unspaced(keyword):
                self._mention(keyword_words, "summary")
        stems = content_stems([match_key(word) for word in summary_words])
        self.summary_stems = [s for s in dict.fromkeys(stems) if s not in self.terms.stems]
        self._match_parts()

    def _is_known(self, key: str) -> bool:
        own = self._personomy.tags_by_stem.get(stem(key))
        return bool(own) or key in self._popular or key in self._aliases

    def _read_title(self, title: str) -> None:
        site_name = _SITE_NAME.match(title)
        site_keys = set(map(match_key, words(site_name[1]))) if site_name else set()
        total, before = max(1, len(words(title))), 0
        for clause in _CLAUSES.split(title):
            found = words(clause)
            for start, phrase, fields in self._read(found, "title", new_phrases=True):
                fields.setdefault("position", (before + start) / total)
                fields["last_word"] = start + len(phrase) == len(found)
                fields["whole_clause"] = len(phrase) == len(found)
                fields["capital"] = all(w[0].isupper() for w in phrase) * (1 if start else 0.5)
                fields["inner_capital"] = not phrase[0][1:].islower() and phrase[0][0].isalpha()
                fields["site_name"] = match_key(phrase[0]) in site_keys
            before += len(found)
            self._match_initials(found)
        self._read_unspaced(title, "title")

    def _read(
        self, found: list[str], place: str, *, new_phrases: bool
    ) -> list[tuple[int, list[str], dict[str, float]]]:
        """Notes every word, and runs of words. Returns each with its start and its fields."""
        keys = [match_key(word) for word in found]
        plain = [key not in STOP_WORDS and not is_unspaced(key) for key in keys]
        noted = []
        covered = 0
        for start in range(len(found)):
            for end in range(min(len(found), start + _LONGEST_PHRASE), start, -1):
                phrase, length = found[start:end], end - start
                key = "".join(keys[start:end])
                known = self._is_known(key)
                if length == 1:
                    wanted = known or _could_be_new(key)
                    if place != "summary":
                        self._match_affixes(found[start], key)
                else:
                    named = length == 2 or (length == 3 and all(w[0].isupper() for w in phrase))
                    wanted = known or (new_phrases and named and all(plain[start:end]))
                if wanted:
                    for fields in self._mention(phrase, place):
                        if end <= covered:
                            fields["inside_known"] = 1
                        noted.append((start, phrase, fields))
                if known and length > 1:
                    covered = max(covered, end)
        return noted

    def _read_unspaced(self, text: str, place: str) -> None:
        """Chinese and Japanese: known tags wherever they stand, and likely words as new ones."""
        for run in _HAN_RUN.findall(text):
            for piece in _pieces(run, self._is_known):
                self._mention([piece], place)

    def _mention(self, phrase: list[str], place: str) -> list[dict[str, float]]:
        """Notes the phrase and the person's tags with the same stem. Returns their fields."""
        keys = [match_key(word) for word in phrase]
        key = "".join(keys)
        self.names.setdefault(key, " ".join(phrase))
        seen = min(self._personomy.terms.count_of(stem(part)) for part in keys)
        matches = dict.fromkeys(self._personomy.tags_by_stem.get(stem(key), ()), f"{place}_stem")
        if key in self._aliases and not self._personomy.tags.count_of(key):
            matches[self._aliases[key]] = f"{place}_stem"
        matches[key] = place
        for match, field in matches.items():
            fields = self.mentions[match]
            fields[field] = 1
            fields["phrase_words"] = len(phrase) - 1
            fields["seen"] = log1p(seen)
            if place == "summary":
                fields["summary_count"] = min(4, fields.get("summary_count", 0) + 1)
        return [self.mentions[match] for match in matches]

    def _match_affixes(self, word: str, key: str) -> None:
        """`postgres` in `PostgreSQL`, and `js` in `Node.js`."""
        pieces = [key[:end] for end in range(3, min(len(key), 20))]
        pieces += [key[-length:] for length in range(3, min(len(key) - 2, 20))]
        parts = [match_key(part) for part in name_parts(word.replace(".", " "))]
        for piece in (*pieces, *parts):
            if piece != key and (
                self._personomy.tags.count_of(piece) or (piece in parts and self._is_known(piece))
            ):
                fields = self.mentions[piece]
                fields["affix"] = 1 if piece in parts else len(piece) / len(key)

    def _match_initials(self, found: list[str]) -> None:
        initials = "".join(key[0] for key in map(match_key, found) if key not in STOP_WORDS)
        for start in range(len(initials)):
            for end in range(start + 2, min(len(initials), start + _LONGEST_PHRASE) + 1):
                if self._personomy.tags.count_of(initials[start:end]):
                    self.mentions[initials[start:end]]["initials"] = (end - start - 1) / 2

    def _match_parts(self) -> None:
        """Tags of several words, some of which the page has."""
        by_part, spellings = self._personomy.tags_by_part, self._personomy.spellings.usual
        found = Counter(key for part in self.terms.stems for key in by_part.get(part, ()))
        shares = {key: count / len(name_parts(spellings[key])) for key, count in found.items()}
        count_of = self._personomy.tags.count_of
        for key in sorted(shares, key=lambda k: (-shares[k], -count_of(k), k))[:10]:
            self.mentions[key]["parts"] = shares[key]


def _could_be_new(key: str) -> bool:
    if key in STOP_WORDS or key.isdigit() or _HAN_RUN.match(key):
        return False
    return 1 < len(key) <= 30


def _pieces(run: str, is_known: Callable[[str], bool]) -> Iterator[str]:
    for start in range(len(run)):
        for end in range(start + 3, min(len(run), start + _LONGEST_UNSPACED) + 1):
            if is_known(run[start:end]):
                yield run[start:end]
    # Most words have two characters, so every other pair straddles two words.
    for piece in _HAN_PARTICLES.split(run):
        if 2 <= len(piece) <= 4:
            yield piece
        if len(piece) >= 4:
            yield from (piece[start : start + 2] for start in range(0, len(piece) - 1, 2))


def _summary(question: Question) -> str:
    """The description, the keywords and the words that the text repeats most, all bounded."""
    found = words(question.text[:_TEXT_CHARACTERS].lower())
    counts = Counter(word for word in found if len(word) > 1 and match_key(word) not in STOP_WORDS)
    repeated = [word for word, count in counts.most_common(_TEXT_WORDS) if count >= _REPEATS]
    keywords = [keyword[:60] for keyword in question.keywords[:_MOST_KEYWORDS]]
    parts = (question.description[:_DESCRIPTION_CHARACTERS], *keywords, *repeated)
    return ", ".join(part for part in parts if part.strip())
