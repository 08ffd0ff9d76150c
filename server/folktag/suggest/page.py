"""The tags that a page itself spells out: in its title, its address and its summary."""

import re
from collections import Counter, defaultdict
from math import log1p

import numpy as np

from folktag.core.stopwords import STOP_WORDS
from folktag.core.tags import match_key
from folktag.core.words import is_unspaced, words
from folktag.suggest import han
from folktag.suggest.arrays import Array
from folktag.suggest.knowledge import Commons
from folktag.suggest.personomy import Personomy
from folktag.suggest.question import Question
from folktag.suggest.spelling import name_parts
from folktag.suggest.summary import keywords_of, summary_of
from folktag.suggest.terms import TITLE_CHARACTERS, Terms, content_stems, stem

_CLAUSES = re.compile(r"\s[-–—·•»/]+\s|[|｜:：;,，、。!?！？()（）\[\]【】「」\"“”\n]|\.\s")
_SITE_NAME = re.compile(r".*(?:\s[-–—·•»]+\s|[|｜]|::)(.+)", re.DOTALL)
_DOMAIN_PARTS = re.compile(r"\bwww\.|(?<=\w)\.(?:com|org|co\.uk|edu|gov)\b", re.IGNORECASE)
_LONGEST_PHRASE = 4

MENTION_FIELDS = (
    *("title", "path", "host", "summary", "title_stem", "path_stem", "host_stem", "summary_stem"),
    *("affix", "initials", "parts", "phrase_words", "position", "last_word", "whole_clause"),
    *("capital", "inner_capital", "site_name", "inside_known", "summary_count", "seen"),
)
_COLUMNS = {name: column for column, name in enumerate(MENTION_FIELDS)}

Fields = dict[str, float]


class Page:
    def __init__(
        self, question: Question, personomy: Personomy, commons: Commons, aliases: dict[str, str]
    ) -> None:
        self.terms = Terms(question.url, question.title)
        keywords = keywords_of(question)
        self.summary = summary_of(question, keywords)
        self.is_described = bool(question.description.strip())
        self.mentions: defaultdict[str, Fields] = defaultdict(dict)
        """For each candidate, the `MENTION_FIELDS` that apply to it."""
        self.names: dict[str, str] = {}
        """Each candidate as the page writes it."""
        self._personomy, self._commons, self._aliases = personomy, commons, aliases
        title = _DOMAIN_PARTS.sub("", question.title[:TITLE_CHARACTERS])
        spaced = [word for word in words(title) if not is_unspaced(word)]
        self.capital_share = sum(word[0].isupper() for word in spaced) / max(1, len(spaced))
        stems = content_stems([match_key(word) for word in words(self.summary)])
        self.summary_stems = [s for s in dict.fromkeys(stems) if s not in self.terms.stems]

        self._read_title(title)
        self._read(self.terms.path_words, "path")
        self._read(list(self.terms.host_words), "host")
        for clause in _CLAUSES.split(_DOMAIN_PARTS.sub("", self.summary)):
            self._read(words(clause), "summary")
        for place, text in (("title", title), ("summary", self.summary)):
            for word in han.han_words(text, self._is_known):
                self._mention([word], place)
        for keyword in keywords:
            if 1 < len(phrase := words(keyword)) <= 3 and not is_unspaced(keyword):
                self._mention(phrase, "summary")
        self._match_parts()

    def mention_features(self, keys: list[str]) -> Array:
        features = np.zeros((len(keys), len(MENTION_FIELDS)))
        for row, key in enumerate(keys):
            for name, value in self.mentions.get(key, {}).items():
                features[row, _COLUMNS[name]] = value
        return features

    def _is_own(self, key: str) -> bool:
        return self._personomy.tags.count_of(key) > 0

    def _is_known(self, key: str) -> bool:
        if key in STOP_WORDS:
            return self._is_own(key)
        own = self._personomy.tags_by_stem.get(stem(key))
        return bool(own) or key in self._commons.places or key in self._aliases

    def _read_title(self, title: str) -> None:
        site_name = _SITE_NAME.match(title)
        site_keys = set(map(match_key, words(site_name[1]))) if site_name else set()
        total, before = max(1, len(words(title))), 0
        for clause in _CLAUSES.split(title):
            found = words(clause)
            for start, phrase, fields in self._read(found, "title"):
                fields.setdefault("position", (before + start) / total)
                fields["last_word"] = start + len(phrase) == len(found)
                fields["whole_clause"] = len(phrase) == len(found)
                fields["capital"] = all(w[0].isupper() for w in phrase) * (1 if start else 0.5)
                fields["inner_capital"] = not phrase[0][1:].islower() and phrase[0][0].isalpha()
                fields["site_name"] = match_key(phrase[0]) in site_keys
            before += len(found)
            self._match_initials(found)

    def _read(self, found: list[str], place: str) -> list[tuple[int, list[str], Fields]]:
        """Notes every word, and runs of words. Returns each with its start and its fields."""
        keys = [match_key(word) for word in found]
        plain = [place == "title" and _could_join(key) for key in keys]
        noted = []
        covered = 0
        for start in range(len(found)):
            if place != "summary":
                self._match_affixes(found[start], keys[start])
            for end in range(min(len(found), start + _LONGEST_PHRASE), start, -1):
                phrase, length = found[start:end], end - start
                known = self._is_known("".join(keys[start:end]))
                if length == 1:
                    could_be_new = _could_be_new(keys[start])
                else:
                    named = length == 2 or (length == 3 and all(w[0].isupper() for w in phrase))
                    could_be_new = named and all(plain[start:end])
                if known or could_be_new:
                    for fields in self._mention(phrase, place):
                        if end <= covered:
                            fields["inside_known"] = 1
                        noted.append((start, phrase, fields))
                if known and length > 1:
                    covered = max(covered, end)
        return noted

    def _mention(self, phrase: list[str], place: str) -> list[Fields]:
        """Notes the phrase and the known tags with the same stem. Returns their fields."""
        keys = [match_key(word) for word in phrase]
        key = "".join(keys)
        self.names.setdefault(key, " ".join(phrase))
        seen = min(self._personomy.terms.count_of(stem(part)) for part in keys)
        own = self._personomy.tags_by_stem.get(stem(key))
        shared = self._commons.by_stem.get(stem(key), [])
        matches = dict.fromkeys(own or shared, f"{place}_stem")
        if key in self._aliases and not self._is_own(key):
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
            popular = piece in self._commons.places and (len(piece) > 3 or piece in parts)
            if piece != key and (popular or self._is_own(piece)):
                self.mentions[piece]["affix"] = 1 if piece in parts else len(piece) / len(key)

    def _match_initials(self, found: list[str]) -> None:
        initials = "".join(key[:1] for key in map(match_key, found) if key not in STOP_WORDS)
        for start in range(len(initials)):
            for end in range(start + 2, min(len(initials), start + _LONGEST_PHRASE) + 1):
                if self._is_own(initials[start:end]):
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
    if key in STOP_WORDS or key.isdigit() or han.RUN.match(key):
        return False
    return 1 < len(key) <= 30


def _could_join(key: str) -> bool:
    return _could_be_new(key) and not key[0].isdigit() and not is_unspaced(key)
