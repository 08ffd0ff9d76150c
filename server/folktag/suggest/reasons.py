"""Why a tag is suggested, in a few true words."""

import numpy as np

from folktag.suggest.evidence import Evidence
from folktag.suggest.incidence import Incidence
from folktag.suggest.terms import stem

_PLACES = {
    "title": "in the title",
    "title_stem": "matches the title",
    "host": "the site's name",
    "path": "in the address",
    "host_stem": "matches the address",
    "path_stem": "matches the address",
    "summary": "on the page",
    "summary_stem": "matches the page",
}


def reason(key: str, evidence: Evidence, picked: dict[str, str]) -> str:
    """The most telling fact that holds. `picked` gives each pick's spelling."""
    fields = evidence.page.mentions.get(key, {})
    place = next((text for field, text in _PLACES.items() if field in fields), None)
    if place and "title" in place:
        return place
    own = _own_reason(key, evidence, picked)
    if own or place:
        return own or place or ""
    if key in evidence.resource.tags:
        return "others gave it to this page"
    if tag := evidence.personomy.tags.id_of(key):
        if evidence.personomy.usage.last_use[tag] < 5:
            return "on a recent bookmark"
        return f"on {evidence.personomy.tags.count_of(key):,} of your bookmarks"
    if key in evidence.shared["lexicon_word_total"] or key in evidence.shared["lipczak_related"]:
        return "others use it with these words"
    if key in evidence.shared["lexicon_host"]:
        return "others use it for this site"
    return "part of a word on the page" if "affix" in fields else "a tag that others use"


def _own_reason(key: str, evidence: Evidence, picked: dict[str, str]) -> str | None:
    personomy = evidence.personomy
    if not (tag := personomy.tags.id_of(key)):
        return None
    if (similar := evidence.neighbours.similar_with(tag)) > 1:
        return f"on {similar} similar bookmarks"
    has_tag = np.zeros(len(personomy.tags.lengths), bool)
    has_tag[personomy.tags.holders(tag)] = True

    def often(index: Incidence, name: str, share: float) -> bool:
        holders = index.holders(index.id_of(name))
        return int(np.count_nonzero(has_tag[holders])) >= max(2, share * len(holders))

    for pick, spelling in picked.items():
        if often(personomy.tags, pick, 0.2):
            return f"often with {spelling}"
    if any(often(personomy.terms, host, 0.25) for host in evidence.page.terms.sites[:1]):
        return "often on this site"
    for word, as_written in evidence.page.names.items():
        if "title" in evidence.page.mentions[word] and often(personomy.terms, stem(word), 0.4):
            return f"often for “{as_written}”"
    return "on a similar bookmark" if similar else None
