"""Small dumps in every format, and a loopback host to sync them from."""

import hashlib
import io
import json
import tarfile
import threading
import zipfile
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import py7zr

from folktag.lexicon.build import build_from_posts
from folktag.lexicon.posts import Post


def lexicon_file(path, posts, **options):
    build_from_posts(posts, path, name="test", **options)
    return path


def about(tag, count=3):
    """Posts by different people that tie the title word `quokka` to the tag."""
    return [Post(f"u{n}", f"https://zoo.example/{n}", "Quokka", [tag]) for n in range(count)]


def json_lines(posts):
    fields = ("user", "url", "title", "tags")
    lines = (json.dumps({name: getattr(post, name) for name in fields}) for post in posts)
    return "".join(f"{line}\n" for line in lines).encode()


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def tarred(files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, content in files.items():
            info = tarfile.TarInfo(name)
            info.size = len(content)
            archive.addfile(info, io.BytesIO(content))
    return packed.getvalue()


def seven_zipped(files):
    packed = io.BytesIO()
    with py7zr.SevenZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(content, name)
    return packed.getvalue()


def _publication(content_id, simhash, title):
    fields = [str(content_id), *[r"\N"] * 34]
    fields[20], fields[28], fields[31] = "a note\\\nof two lines", simhash, title
    return "\t".join(fields) + "\n"


BIBSONOMY = {
    "dump/README": b"See https://bibsonomy.example/ for the terms.\n",
    "dump/tas": (
        b"1\tC++\t10\t1\t2008-01-02 03:04:05\n"
        b"1\tsystem:unfiled\t10\t1\t2008-01-02 03:04:05\n"
        b"2\tlogic\t20\t2\t2008-02-02 03:04:05\n"
        b"2\tdblp\t20\t2\t2008-02-02 03:04:05\n"
        b"3\tmath\t21\t2\t2008-03-02 03:04:05\n"
    ),
    "dump/bookmark": (
        b"10\thash\thttps://cpp.example/\tA\\\ttour\\\nof C:\\\\\tnote\rmore\t2008-01-02 03:04:05\n"
    ),
    "dump/bibtex": (
        _publication(20, "abc", r"""{G}{\\"o}del's \\emph{proof}""")
        + _publication(21, "abc", "Gödel's proof")
    ).encode(),
    "dump/tas_spam": b"9\tpills\t10\t1\t2008-01-02 03:04:05\n",
}
HETREC = {
    "bookmarks.dat": (
        "id\tmd5\ttitle\turl\tmd5Principal\turlPrincipal\r\n"
        '1\tx\t"Café culture\thttp://cafe.example/a\ty\tcafe.example\r\n'
    ).encode("latin-1"),
    "readme.txt": b"Non-commercial use only.\n",
    "tags.dat": "id\tvalue\r\n1\tcafé\r\n2\tparis\r\n".encode("latin-1"),
    "user_taggedbookmarks-timestamps.dat": (
        b"userID\tbookmarkID\ttagID\ttimestamp\r\n"
        b"8\t1\t1\t1289255362000\r\n9\t1\t2\t1289255369000\r\n8\t1\t2\t1289255362000\r\n"
    ),
}
POSTS_XML = """\ufeff<?xml version="1.0" encoding="utf-8"?>
<posts>
  <row Id="1" PostTypeId="1" CreationDate="2015-01-27T20:09:32.720" OwnerUserId="4"
    Title="Crème &amp; sugar?" Tags="&lt;milk&gt;&lt;whole-bean&gt;" Body="a&#x1B;b" />
  <row Id="2" PostTypeId="2" Body="An answer" />
  <row Id="3" PostTypeId="1" Title="Cold brew" Tags="|cold-brew|c#|" />
</posts>
""".encode()
TAGREC = b'"0";"28";"828441691";"tagging,web2.0";""\n"1";"28";"828458276";"wiki";""\n'


class Host:
    """Serves `content` at any path, with an ETag. Each of `faults` answers one request first."""

    def __init__(self):
        self.url = ""
        self.content = b""
        self.headers = None
        self.faults = []
        self.requests = []
        self.statuses = []


def answering(status, chunks=(), **headers):
    def answer(request):
        request.send_response(status)
        for name, value in headers.items():
            request.send_header(name.replace("_", "-"), value)
        request.end_headers()
        for chunk in chunks:
            request.wfile.write(chunk)

    return answer


@contextmanager
def hosting():
    host = Host()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            host.requests.append((self.path, self.headers))
            known = host.headers or {"ETag": f'"{hashlib.sha256(host.content).hexdigest()}"'}
            asked = self.headers["If-None-Match"], self.headers["If-Modified-Since"]
            if host.faults:
                answer = host.faults.pop(0)
            elif set(asked) & set(known.values()):
                answer = answering(304)
            else:
                answer = answering(200, [host.content], Content_Length=len(host.content), **known)
            with suppress(ConnectionError):
                answer(self)

        def log_request(self, code):
            host.statuses.append(code)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        host.url = f"http://127.0.0.1:{server.server_port}/"
        try:
            yield host
        finally:
            server.shutdown()
