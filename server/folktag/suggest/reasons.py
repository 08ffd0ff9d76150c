"""Why a tag is suggested, in a few true words."""

from folktag.suggest.evidence import Evidence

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
    if key in evidence.resource:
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
    holders = set(personomy.tags.holders(tag).tolist()) if picked else set()
    for pick, spelling in picked.items():
        with_pick = personomy.tags.holders(personomy.tags.id_of(pick)).tolist()
        if len(holders.intersection(with_pick)) >= max(2, len(with_pick) / 5):
            return f"often with {spelling}"
    if evidence.own["host_confidence"][tag] >= 0.25:
        return "you used it on this site"
    return "on a similar bookmark" if similar else None
