"""Input past a stated limit is refused by a process that has little memory and little time."""

import gzip
import http.client
import sys
from contextlib import closing
from urllib.parse import quote

import pytest

from folktag.formats.entries import MAX_BOOKMARKS, MAX_BYTES, MAX_DEPTH
from folktag.web.context import BODY_LIMIT, BULK_BODY_LIMIT, TREE_BODY_LIMIT
from support.history import contents
from support.server import PATIENCE, folktag, running_server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's process limits")

LINK = b'<DT><A HREF="https://a.example/">A</A>\n'
HEAD = b"<!DOCTYPE NETSCAPE-Bookmark-file-1>\n<DL>"


def capped():
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (500 << 20, 500 << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def too_large(file):
    file.truncate(3 * MAX_BYTES)


def too_large_unpacked(file):
    file.writelines([gzip.compress(b" " * (1 << 24))] * 2000)


def too_many(file):
    file.write(HEAD + LINK * (MAX_BOOKMARKS + 1))


def too_deep(file):
    file.write(HEAD + b"<DT><H3>F</H3><DL>" * MAX_DEPTH * 1000 + LINK)


def self_expanding(file):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    file.write(f'<!DOCTYPE xbel [<!ENTITY e0 "ha">{entities}]><xbel>&e10;</xbel>'.encode())


@pytest.mark.parametrize(
    ("command", "write", "cause"),
    [
        ("import", too_large, "1 GB"),
        ("import", too_large_unpacked, "1 GB"),
        ("import", too_many, "1,000,000"),
        ("import", too_deep, "200"),
        ("import", self_expanding, "entities"),
        ("lexicon sync", too_large, "larger than"),
        ("lexicon sync --max-size 50", too_large_unpacked, "500 MB"),
        ("restore", too_deep, "not a database"),
    ],
)
def test_a_file_past_a_limit_is_refused(home, tmp_path, command, write, cause):
    with (tmp_path / "input").open("wb") as file:
        write(file)
    done = folktag(home, *command.split(), file.name, check=False, preexec_fn=capped)
    assert done.returncode == 1
    assert cause in done.stderr
    assert contents(home) == {}


def status_before_the_body(server, path, length, token):
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, PATIENCE)) as connection:
        headers = {"Content-Length": length} | (
            {"Authorization": f"Token {token}"} if token else {}
        )
        connection.request("POST", path, headers=headers)
        return connection.getresponse().status


def test_a_browser_may_send_more_than_any_other_json_body(home):
    tree = {"source": "a", "bookmarks": [{"url": "https://a.example/"}]}
    with running_server(home) as server:
        padded = {**tree, "unread_field": "x" * 2 * BULK_BODY_LIMIT}
        assert server.call("POST", "/api/import/browser/", padded)["added"] == 1
        length = TREE_BODY_LIMIT + 1
        assert status_before_the_body(server, "/api/import/browser/", length, server.token) == 413


def test_a_request_past_a_limit_is_refused_and_the_server_goes_on(home):
    page = {"url": "https://a.example/", "title": "Sourdough bread"}
    with running_server(home, preexec_fn=capped) as server:
        for path, body, status in [
            ("/api/suggest/", {**page, "text": "x" * BODY_LIMIT}, 413),
            ("/api/bookmarks/bulk/", {"action": "x" * BULK_BODY_LIMIT}, 413),
            ("/api/bookmarks/", {**page, "tag_names": ["t"] * 100_000}, 400),
            ("/api/bookmarks/", {**page, "folders": [["f"] * (MAX_DEPTH + 1)]}, 400),
            ("/api/import/", HEAD + LINK * (MAX_BOOKMARKS + 1), 400),
        ]:
            assert server.request("POST", path, body)[0] == status, path
        for path, length, token in [
            ("/api/import/", MAX_BYTES + 1, server.token),
            ("/api/import/", MAX_BYTES, None),
            ("/api/suggest/", MAX_BYTES, server.token),
        ]:
            assert status_before_the_body(server, path, length, token) == 413
        for query in ("(" * 20_000, "a or " * 10_000, "not " * 10_000):
            assert server.request("GET", f"/api/bookmarks/?q={quote(query)}")[0] < 500

        # Just inside the limits, every word different.
        words = " ".join(f"w{number}" for number in range(14_000))
        largest = {**page, "title": words, "description": words, "text": words}
        assert server.call("POST", "/api/suggest/", largest)["suggestions"]
        server.call("POST", "/api/bookmarks/", {**largest, "tag_names": words.split()[:1000]})
        assert server.call("POST", "/api/suggest/", largest)["suggestions"]
    assert list(contents(home)) == [page["url"]]
