"""English plurals, which split one tag into two."""

_NOT_PLURALS = frozenset(
    "news https windows canvas pandas rails bias lens plus atlas chaos cms aws ios "
    "dos ops gis gps dns sas goods glasses economics ethics graphics physics politics "
    "statistics classics customs".split()
)


def singulars(key: str) -> list[str]:
    """The words that this one, in matching form, may be the plural of."""
    if not key.endswith("s") or key.endswith("ss") or key in _NOT_PLURALS:
        return []
    forms = [key[:-1]]
    if key.endswith(("ses", "xes", "ches", "shes", "oes")):
        forms.append(key[:-2])
    if key.endswith("ies"):
        forms.append(key[:-3] + "y")
    return [form for form in forms if len(form) > 2]
