import re
from typing import Any

import msgspec

from folktag.core.errors import FolktagError
from folktag.formats.entries import MAX_DEPTH

_SURROGATES = re.compile(
    rb"(\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})|\\ud[89a-f][0-9a-f]{2}", re.IGNORECASE
)


def without_half_characters(data: bytes) -> bytes:
    """Services that shorten titles can cut an emoji in two, which no strict parser accepts."""
    return _SURROGATES.sub(lambda match: match[1] or rb"\ufffd", data)


def decode(data: bytes | msgspec.Raw, shape: Any = Any) -> Any:
    try:
        return msgspec.json.decode(data, type=shape)
    except msgspec.MsgspecError as error:
        raise FolktagError(f"Its JSON is damaged or cut short: {error}.") from error
    except RecursionError:
        raise FolktagError(f"It is nested deeper than the limit of {MAX_DEPTH} folders.") from None
