"""URL identity. A URL is stored as given; only its key is normalised."""

import re

_PARTS = re.compile(
    r"([A-Za-z][A-Za-z0-9+.-]*://)([^/?#]*@)?([^/?#]*)([^?#]*)(\?[^#]*)?(.*)", re.DOTALL
)
_DEFAULT_PORTS = {"http://": ":80", "https://": ":443", "ftp://": ":21"}
_TRACKING = re.compile(
    r"(?:utm_\w+|fbclid|gclid|gclsrc|dclid|gbraid|wbraid|msclkid|yclid|twclid|ttclid|igshid"
    r"|mc_cid|mc_eid|mkt_tok|_hsenc|_hsmi|vero_id|oly_anon_id|oly_enc_id)(?:=|$)"
)


def url_key(url: str) -> str:
    """Ignores host case, a default port, the slash after a bare host and tracking parameters."""
    parts = _PARTS.match(url)
    if not parts:
        return url
    scheme, login, host, path, query, fragment = parts.groups("")
    scheme = scheme.lower()
    host = host.lower().removesuffix(_DEFAULT_PORTS.get(scheme, ""))
    if query:
        kept = [pair for pair in query[1:].split("&") if not _TRACKING.match(pair)]
        query = "?" + "&".join(kept) if kept else ""
    return f"{scheme}{login}{host}{path or '/'}{query}{fragment}"


def host_of(url: str) -> str:
    """The site's name in lower case, without `www.` or a port. Empty if the URL has none."""
    parts = _PARTS.match(url)
    if not parts:
        return ""
    host, _, port = parts[3].rpartition(":")
    return (host if host and port.isdigit() else parts[3]).lower().removeprefix("www.")


def path_of(url: str) -> str:
    parts = _PARTS.match(url)
    return parts[4] if parts else ""


def is_web(url: str) -> bool:
    return url[:8].lower().startswith(("http://", "https://"))
