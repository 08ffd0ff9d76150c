"""Downloads one file: only if it changed, with retries, and never past a size."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin

import requests
import urllib3

from folktag import __version__
from folktag.core.errors import FolktagError
from folktag.core.wording import megabytes

PAUSES = (0.5, 1.0, 3.0)
"""Seconds before each further attempt."""
TIMEOUT = 30
_MAX_PAUSE = 30
_MIN_BYTES_A_SECOND = 1000
_PASSING = frozenset({408, 429, 500, 502, 503, 504})


class Version(NamedTuple):
    """What a server needs to say whether its file has changed."""

    etag: str = ""
    last_modified: str = ""


class _Passing(FolktagError):
    """A failure that another attempt may not meet."""

    def __init__(self, reason: str, retry_after: str = "") -> None:
        super().__init__(reason)
        self.pause = min(float(retry_after), _MAX_PAUSE) if retry_after.isdecimal() else 0


def download(
    url: str,
    target: Path,
    known: Version,
    max_bytes: int,
    progress: Callable[[int, int | None], None],
) -> Version | None:
    """Returns None, and writes nothing, if the server's file is still the `known` one."""
    pauses = list(PAUSES)
    while True:
        try:
            return _attempt(url, target, known, max_bytes, progress)
        except _Passing as error:
            if not pauses:
                raise FolktagError(f"{error} Gave up after {len(PAUSES) + 1} attempts.") from error
            time.sleep(max(pauses.pop(0), error.pause))


def check_size(size: int, max_bytes: int) -> None:
    if size > max_bytes:
        raise FolktagError(
            f"It is larger than the limit of {megabytes(max_bytes)}. Raise --max-size to use it."
        )


def _attempt(
    url: str,
    target: Path,
    known: Version,
    max_bytes: int,
    progress: Callable[[int, int | None], None],
) -> Version | None:
    with _get(url, known) as response:
        status, headers = response.status_code, response.headers
        if status == 304 and any(known):
            return None
        if status != 200:
            reason = f"The server answered {status} {response.reason[:60]}."
            if status in _PASSING:
                raise _Passing(reason, headers.get("Retry-After", ""))
            raise FolktagError(reason)
        total = response.raw.length_remaining
        check_size(total or 0, max_bytes)
        started = time.monotonic()
        with target.open("wb") as file:
            try:
                # Not decoded, so that the digest is the file's. Unpacking comes later.
                while chunk := response.raw.read1(1 << 20, decode_content=False):
                    check_size(file.tell() + len(chunk), max_bytes)
                    file.write(chunk)
                    progress(file.tell(), total)
                    if file.tell() < (time.monotonic() - started - TIMEOUT) * _MIN_BYTES_A_SECOND:
                        raise _Passing("The server sends too slowly.")
            except urllib3.exceptions.HTTPError as error:
                raise _Passing(f"The download was cut short at {file.tell():,} bytes.") from error
        return Version(headers.get("ETag", ""), headers.get("Last-Modified", ""))


def _get(url: str, known: Version) -> requests.Response:
    headers = {
        "User-Agent": f"Folktag/{__version__}",
        "Accept-Encoding": "identity",
        "If-None-Match": known.etag,
        "If-Modified-Since": known.last_modified,
    }
    try:
        return requests.get(
            url,
            headers={name: value for name, value in headers.items() if value},
            timeout=TIMEOUT,
            stream=True,
            hooks={"response": _check_redirect},
        )
    # These errors' own words hold the URL, which may hold a secret.
    except requests.exceptions.SSLError as error:
        raise FolktagError("The server's certificate or TLS setup was not accepted.") from error
    except requests.Timeout as error:
        raise _Passing(f"The server did not answer in {TIMEOUT} seconds.") from error
    except requests.ConnectionError as error:
        raise _Passing("The server can't be reached.") from error
    except requests.TooManyRedirects as error:
        raise FolktagError("The server redirects in a circle.") from error
    except (requests.RequestException, urllib3.exceptions.HTTPError, ValueError) as error:
        raise FolktagError("Its address, or one that it redirects to, is not valid.") from error


def _check_redirect(response: requests.Response, **_: object) -> None:
    if response.is_redirect:
        # Or requests would read the redirect's body whole, however long.
        response.close()
        onward = urljoin(response.url, response.headers["Location"])
        if response.url.startswith("https:") and not onward.lower().startswith("https:"):
            raise FolktagError("The server redirects from HTTPS to an unprotected address.")
