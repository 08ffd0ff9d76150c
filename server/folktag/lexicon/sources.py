"""Where a lexicon comes from: a path, a URL, or the short name of a public dump."""

import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import msgspec

from folktag.core.errors import FolktagError
from folktag.core.urls import host_of, is_web, path_of


class Known(msgspec.Struct):
    source: str
    licence: str
    about: str


MAX_BYTES = 2_000_000_000

HETREC_LICENCE = "non-commercial use only (HetRec 2011, published by GroupLens)"
STACK_EXCHANGE_LICENCE = "CC BY-SA (Stack Exchange and its contributors)"
HETREC_URL = "https://files.grouplens.org/datasets/hetrec2011/hetrec2011-delicious-2k.zip"
STACK_EXCHANGE_URL = "https://archive.org/download/stackexchange/{host}.7z"

KNOWN = [
    Known("hetrec-delicious", HETREC_LICENCE, "Delicious bookmarks on every subject, up to 2010"),
    *(
        Known(f"stackexchange:{site}", STACK_EXCHANGE_LICENCE, f"Questions about {subject}")
        for site, subject in {
            "cooking": "food and cooking",
            "diy": "home improvement",
            "gardening": "gardens and plants",
            "money": "personal finance",
            "photo": "photography",
            "travel": "travel",
        }.items()
    ),
]

_OWN_DOMAINS = {
    "askubuntu": "askubuntu.com",
    "mathoverflow": "mathoverflow.net",
    "serverfault": "serverfault.com",
    "stackapps": "stackapps.com",
    "stackoverflow": "stackoverflow.com-Posts",
    "superuser": "superuser.com",
}
_SITE = re.compile(r"[a-z0-9]+(?:\.meta)?")
_DIGEST = re.compile(r"[0-9a-f]{64}")


class Source(NamedTuple):
    text: str
    """What is remembered: a short name, a URL or an absolute path."""
    location: str
    file_name: str
    licence: str = ""
    sha256: str = ""


def resolve(text: str, sha256: str = "") -> Source:
    """A URL may carry its digest as pip's do, after `#sha256=`."""
    text = text.strip()
    if not text or not text.isprintable():
        raise FolktagError("The source is empty or holds control characters.")
    if is_web(text):
        text, _, fragment = text.partition("#")
        if fragment.startswith("sha256="):
            sha256 = sha256 or fragment
    sha256 = sha256.lower().removeprefix("sha256=").removeprefix("sha256:")
    if sha256 and not _DIGEST.fullmatch(sha256):
        raise FolktagError("A SHA-256 digest is 64 hexadecimal digits.")
    url, licence = _address_of(text)
    if url:
        file_name = unquote(path_of(url)).rpartition("/")[2] or host_of(url)
        return Source(text, url, file_name, licence, sha256)
    if "://" in text:
        raise FolktagError("Only http:// and https:// addresses can be a source.")
    path = (Path(text).expanduser() if text.startswith("~/") else Path(text)).absolute()
    return Source(str(path), str(path), path.name, "", sha256)


def _address_of(text: str) -> tuple[str, str]:
    if text == "hetrec-delicious":
        return HETREC_URL, HETREC_LICENCE
    kind, colon, site = text.lower().partition(":")
    if kind == "stackexchange" and colon:
        site = site.removesuffix(".stackexchange.com")
        if not _SITE.fullmatch(site):
            raise FolktagError("Name a site as its address does, as in stackexchange:cooking.")
        host = _OWN_DOMAINS.get(site, f"{site}.stackexchange.com")
        return STACK_EXCHANGE_URL.format(host=host), STACK_EXCHANGE_LICENCE
    return text if is_web(text) else "", ""


def name_from(text: str) -> str:
    """A file's or a source's name as one that is safe in a path, a URL and a shell."""
    return "-".join(re.findall(r"\w+", text.lstrip(".").partition(".")[0]))[:50] or "lexicon"


def without_secrets(source: str) -> str:
    """A source as it is shown: a URL's password and query may be what grants access to it."""
    if not is_web(source):
        return source
    return re.sub(r"(?<=://)[^/?#]*@", "", source, count=1).partition("?")[0]
