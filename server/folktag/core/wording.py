"""Numbers as messages give them."""


def counted(count: int, noun: str, plural: str = "") -> str:
    """As in "1 bookmark" and "2,000 bookmarks"."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def megabytes(size: int) -> str:
    """As in "0.05 MB", "1.5 MB" and "2,000 MB"."""
    return f"{size / 1e6:,.{2 if size < 10**6 else 1}f}".rstrip("0").rstrip(".") + " MB"
