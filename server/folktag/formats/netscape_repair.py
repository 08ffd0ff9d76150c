"""Makes a Netscape file safe for an HTML parser, which would otherwise lose parts of it.

Afterwards the only elements are `a`, `h3`, `dl`, `hr` (an entry ends) and `br` (a note begins).
Everything else is text, so that `<script>` in a note swallows nothing, and entries don't nest.
"""

import re
from collections.abc import Iterator

_PIECE = 1 << 18
_ENTRY_START = re.compile(rb"<dt>", re.I)

_NOTE_END = rb"(?:/?d[tld](?:\s[^<>]*+)?>|hr>\s*+<(?:/?d[tl]|hr)|/body>|/html>)"
_NOTE_WITH_MARKUP = re.compile(
    rb"(<dd(?:\s[^<>]*+)?>[^<]*+)((?:<(?!%s)[^<]*+)++)" % _NOTE_END, re.I
)
_THUMBNAIL = re.compile(rb"<a\s[^<>]*+><img\s[^<>]*+></a>|(?:</?p>\s*+|<hr>\s*+){1,4}\Z", re.I)
_LINE_BREAK = re.compile(rb"<br\s*+/?>(\r?\n)?", re.I)

_VALUE = rb"""(?:"(?:[^"<]++|<(?!dt>|dt\s|a\s++href))*+"|'[^'<]*+'|[^\s"'<>]++)"""
_ATTRIBUTES = rb"(?:\s*+[\w:.-]++(?:\s*+=\s*+%s)?)*+\s*+/?>" % _VALUE
_SOUND_ATTRIBUTES = re.compile(_ATTRIBUTES, re.I)
# Nearly every anchor has this form, which is three times as quick to confirm as the general one.
_USUAL_ATTRIBUTES = rb'(?-i:HREF="\w[^"<]*+"(?: \w++="[^"<]*+")*+>)'
_HAS_ADDRESS = rb"""(?=(?:[^<>]{0,2000}?\s)?href\s*+=\s*+["']?\s*+[^\s"'>])"""
_UNSOUND_ANCHOR = re.compile(
    rb"<a\s(?!%s|%s%s)(?:[^<]++|<(?!/?d[tld]\b|/?a\b))*+"
    % (_USUAL_ATTRIBUTES, _HAS_ADDRESS, _ATTRIBUTES),
    re.I,
)
_BARE_ANCHOR = re.compile(rb"<dt><a>", re.I)
_WRONG_QUOTE = re.compile(rb"""(<a\s++href="[^"\s<>]+?)(?:'>|"\xe2\x80\xba|>)([^"]*+)\Z""", re.I)
_VALUE_END = re.compile(rb'"(?=\s++[\w-]++="|\s*+>)')

_ENTRY_END = re.compile(rb"<(?:/?dt|/dd|hr)(?:\s[^<>]*+)?/?>", re.I)
_NOTE_START = re.compile(rb"<dd(?:\s[^<>]*+)?>", re.I)
_OTHER_MARKUP = re.compile(rb"<(?!a\s|/a\s*+>|/?(?:dl|h3)[\s>]|/?d[td][\s/>]|hr[\s/>])", re.I)


def repaired_pieces(data: bytes) -> Iterator[bytes]:
    """Each piece ends where an entry starts, so no repair spans two."""
    start, line = 0, 1
    while start < len(data):
        entry = _ENTRY_START.search(data, start + _PIECE)
        piece = data[start : entry.start() if entry else None]
        yield _repair(piece, line)
        start += len(piece)
        line += piece.count(b"\n")


def _repair(data: bytes, first_line: int) -> bytes:
    # linkding ends its lines with LF and then CR.
    data = data.replace(b"\n\r<", b"\n<").replace(b"\0", b"")
    data = _mend_anchors(
        _BARE_ANCHOR.sub(b"<dt><a >", _NOTE_WITH_MARKUP.sub(_escape_note, data)), first_line
    )
    data = _OTHER_MARKUP.sub(b"&lt;", data)
    return _NOTE_START.sub(b"<br>", _ENTRY_END.sub(b"<hr>", data))


def _escape_note(note: re.Match[bytes]) -> bytes:
    markup = _LINE_BREAK.sub(lambda br: br[1] or b"&#10;", _THUMBNAIL.sub(b"", note[2]))
    return note[1] + markup.replace(b"<", b"&lt;")


def _mend_anchors(data: bytes, line: int) -> bytes:
    """Closes an anchor's quotes where the intent is plain, and gives it its line number."""
    counted = 0

    def mend(match: re.Match[bytes]) -> bytes:
        nonlocal line, counted
        line += data.count(b"\n", counted, match.start())
        counted = match.start()
        for anchor in (match[0], _WRONG_QUOTE.sub(rb'\1">\2', match[0]), _escape_quotes(match[0])):
            if _SOUND_ATTRIBUTES.match(anchor, 3):
                return b'<a line="%d" %s' % (line, anchor[3:])
        return b'<a line="%d" broken>%s' % (line, match[0][3:200].replace(b"<", b"&lt;"))

    return _UNSOUND_ANCHOR.sub(mend, data)


def _escape_quotes(anchor: bytes) -> bytes:
    """Escapes the quotes that stand inside a value, as in a bookmarklet."""
    parts, position = [], 0
    while (start := anchor.find(b'="', position) + 2) > 1:
        end = _VALUE_END.search(anchor, start)
        if not end:
            break
        parts += [anchor[position:start], anchor[start : end.start()].replace(b'"', b"&quot;")]
        position = end.start()
    return b"".join(parts) + anchor[position:]
