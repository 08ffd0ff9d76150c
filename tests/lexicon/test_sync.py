import gzip
import hashlib
import io
import itertools
import subprocess
import threading
import time
from contextlib import closing

import pytest
import requests

from folktag.core.errors import FolktagError
from folktag.lexicon import download, installed, sources
from folktag.lexicon.community import Community
from folktag.lexicon.steps import Steps
from folktag.lexicon.sync import sync
from support.lexicons import (
    HETREC,
    POSTS_XML,
    about,
    answering,
    hosting,
    json_lines,
    lexicon_file,
    seven_zipped,
    zipped,
)
from support.server import COMMAND, environment, wait_until

PAGE = b'<!DOCTYPE html><html><body>Sign in <a href="https://a.example/" tags="x">here</a>'


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")
    return {tag: lexicon_file(folder / tag, about(tag)).read_bytes() for tag in ("old", "new")}


@pytest.fixture
def host(files, monkeypatch):
    monkeypatch.setattr(download, "PAUSES", (0, 0))
    with hosting() as host:
        host.content = files["old"]
        yield host


@pytest.fixture
def synced(home, host):
    sync(home, host.url + "team")


def in_use(home):
    with closing(Community(installed.active_paths(home))) as lexicon:
        entry = lexicon.word("quokka")
        return sorted(entry.related.tags) if entry else []


def leftovers(home):
    kept = {"index.json", *(entry.file for entry in installed.entries(home))}
    paths = installed.folder(home).rglob("*")
    return [path.name for path in paths if path.name not in kept and path.suffix != ".lock"]


@pytest.mark.parametrize("headers", [None, {"Last-Modified": "Sat, 02 Jan 2027 08:00:00 GMT"}])
def test_an_unchanged_file_is_not_downloaded_again(home, host, headers):
    host.headers = headers
    assert [sync(home, text).changed for text in (host.url + "team", "team")] == [True, False]
    assert host.statuses == [200, 304]


def test_a_changed_file_takes_the_old_one_s_place(home, host, files, synced):
    stamp, host.content = installed.stamp(home), gzip.compress(files["new"])
    assert sync(home, host.url + "team").changed
    assert (in_use(home), leftovers(home)) == (["new"], [])
    assert installed.stamp(home) != stamp


def test_passing_failures_are_tried_again(home, host, files):
    cut = answering(200, [files["old"][:99]], Content_Length=len(files["old"]))
    host.faults = [answering(503, Retry_After=0), cut]
    sync(home, host.url + "team")
    assert in_use(home) == ["old"]


def test_a_redirect_is_followed_without_reading_its_endless_body(home, host):
    host.faults = [answering(302, itertools.repeat(b"x" * 9999), Location="/moved")]
    sync(home, host.url + "team")
    assert (host.requests[-1][0], in_use(home)) == ("/moved", ["old"])


def whole(content):
    return answering(200, [content], Content_Length=len(content))


FAILURES = {
    "cut in transit": (
        lambda new: answering(200, [new[:99]], Content_Length=len(new)),
        "cut short",
    ),
    "cut at the source": (lambda new: whole(new[:-5000]), "cut short or damaged"),
    "cut gzip": (lambda new: whole(gzip.compress(new)[:-99]), "cut short"),
    "cut dump": (
        lambda new: answering(200, [json_lines(about("new"))[:-9]]),
        "cut short in line 3",
    ),
    "corrupt": (lambda new: whole(new.replace(b"quokka", b"quokkb")), "does not match its digest"),
    "corrupt dump": (lambda new: whole(json_lines(about("new")) + b"?\n" * 9), "Most of its rows"),
    "too new": (lambda new: whole(new[:63] + b"\2" + new[64:]), "Upgrade Folktag"),
    "empty": (lambda new: whole(b""), "It is empty"),
    "said to be oversized": (lambda new: answering(200, Content_Length=10**12), "limit of 1 MB"),
    "endless": (lambda new: answering(200, itertools.repeat(b"x" * 9999)), "limit of 1 MB"),
    "bomb": (lambda new: whole(gzip.compress(new + bytes(2 * 10**6))), "limit of 1 MB"),
    "dump bomb": (
        lambda new: whole(gzip.compress(json_lines(about("new")) + bytes(11 * 10**6))),
        "Unpacked, it is larger than the limit of 10 MB",
    ),
    "export bomb": (lambda new: whole(gzip.compress(bytes(11 * 10**6))), "limit of 10 MB"),
    "error page": (lambda new: whole(PAGE), "sent an HTML page"),
    "not found": (lambda new: answering(404, [PAGE]), "answered 404 Not Found"),
    "always busy": (lambda new: answering(503), "answered 503.*Gave up after 3 attempts"),
    "hangs up": (lambda new: lambda request: None, "can't be reached"),
    "circle": (lambda new: answering(302, Location="/team"), "in a circle"),
    "to a file": (lambda new: answering(302, Location="file:///absent"), "not valid"),
}


@pytest.mark.parametrize("failure", FAILURES)
def test_a_failure_is_named_and_leaves_the_previous_lexicon(home, host, files, synced, failure):
    answer, message = FAILURES[failure]
    host.faults = [answer(files["new"])] * 40
    with pytest.raises(FolktagError, match=f"{message}.*The previous team is kept"):
        sync(home, "team", max_bytes=10**6)
    assert (in_use(home), leftovers(home)) == (["old"], [])


def test_a_silent_server_is_given_up_on(home, host, monkeypatch):
    monkeypatch.setattr(download, "TIMEOUT", 0.05)
    released = threading.Event()
    host.faults = [lambda request: released.wait()] * 3
    try:
        with pytest.raises(FolktagError, match="did not answer"):
            sync(home, host.url + "team")
    finally:
        released.set()


def test_a_trickle_is_given_up_on(home, host, monkeypatch):
    monkeypatch.setattr(download, "TIMEOUT", 0.2)

    def trickle():
        while True:
            time.sleep(0.01)
            yield b"x"

    host.faults = [answering(200, trickle()) for _ in range(3)]
    # On a busy machine a pause may outlast the timeout, which is a cut.
    with pytest.raises(FolktagError, match=r"too slowly|cut short|did not answer"):
        sync(home, host.url + "team")


def test_a_redirect_from_https_to_http_is_refused():
    response = requests.Response()
    response.url, response.status_code, response.raw = "https://a.example/", 302, io.BytesIO()
    response.headers["Location"] = "//b.example/"
    download._check_redirect(response)
    response.headers["Location"] = "http://b.example/"
    with pytest.raises(FolktagError, match="from HTTPS to an unprotected address"):
        download._check_redirect(response)


def test_a_kill_leaves_the_previous_lexicon_and_the_next_sync_tidies_up(home, host, files, synced):
    killed = threading.Event()

    def stalling():
        yield files["new"][:9000]
        killed.wait()

    host.faults = [answering(200, stalling(), Content_Length=len(files["new"]))]
    with subprocess.Popen([*COMMAND, "lexicon", "sync"], env=environment(home)) as process:
        try:
            wait_until(lambda: "download" in leftovers(home), "the download to start")
        finally:
            process.kill()
            process.wait()
            killed.set()
    assert in_use(home) == ["old"]
    host.content = files["new"]
    sync(home, "team")
    assert (in_use(home), leftovers(home)) == (["new"], [])


def test_a_digest_is_checked_and_then_remembered(home, host, files):
    old, new = (hashlib.sha256(content).hexdigest() for content in files.values())
    with pytest.raises(FolktagError, match=f"digest is {old}, not the {new}"):
        sync(home, host.url + "team", sha256=new)
    sync(home, f"{host.url}team#sha256={old.upper()}")
    host.content = files["new"]
    with pytest.raises(FolktagError, match="give the new digest"):
        sync(home, "team")
    assert in_use(home) == ["old"]
    sync(home, "team", sha256=new)
    assert in_use(home) == ["new"]


def test_a_damaged_copy_is_reported_and_repaired_by_a_sync(home, synced):
    path = installed.active_paths(home)[-1]
    path.write_bytes(path.read_bytes().replace(b"quokka", b"quokkb"))
    (problem,) = installed.problems(home)
    assert "Run `folktag lexicon sync team`" in problem
    assert sync(home, "team").changed
    assert (in_use(home), installed.problems(home)) == (["old"], [])


def test_a_damaged_index_falls_back_to_the_starter_and_is_not_overwritten(home, host, synced):
    (installed.folder(home) / "index.json").write_bytes(b"[{")
    assert installed.active_paths(home) == [installed.STARTER]
    with pytest.raises(FolktagError, match=r"Delete .*index\.json and sync them again"):
        sync(home, host.url + "other")


def test_sources_with_one_file_name_are_kept_apart_and_combine(home, tmp_path, monkeypatch):
    for tag in ("one", "two"):
        (tmp_path / tag).mkdir()
        (tmp_path / tag / "starter.jsonl").write_bytes(json_lines(about(tag)))
        monkeypatch.chdir(tmp_path / tag)
        sync(home, "starter.jsonl")
    assert installed.refreshable(home) == ["starter-2", "starter-3"]
    assert not sync(home, "starter-2").changed
    assert in_use(home) == ["one", "two"]


def test_disabling_outlasts_a_refresh_and_removing_deletes_the_file(home, host, files, synced):
    installed.set_enabled(home, "team", False)
    host.content = files["new"]
    assert str(sync(home, "team")).endswith("It is disabled.")
    assert in_use(home) == []
    installed.set_enabled(home, "team", True)
    assert in_use(home) == ["new"]
    installed.remove(home, "team")
    assert (in_use(home), leftovers(home)) == ([], [])


def test_a_password_in_a_url_is_never_shown(home, host):
    url = host.url.replace("://", "://me:hunter2@") + "team?key=hunter2"
    sync(home, url)
    assert installed.summaries(home)[-1].source == host.url + "team"
    host.faults = [answering(403)]
    with pytest.raises(FolktagError) as raised:
        sync(home, "team")
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    ("source", "path", "licence", "posts"),
    [
        ("hetrec-delicious", "/hetrec.zip", "non-commercial", 2),
        ("stackexchange:coffee", "/coffee.stackexchange.com.7z", "CC BY-SA", 2),
        ("stackexchange:superuser", "/superuser.com.7z", "CC BY-SA", 2),
    ],
)
def test_a_short_name_shows_its_licence_first(
    home, host, monkeypatch, source, path, licence, posts
):
    monkeypatch.setattr(sources, "HETREC_URL", host.url + "hetrec.zip")
    monkeypatch.setattr(sources, "STACK_EXCHANGE_URL", host.url + "{host}.7z")
    host.content = zipped(HETREC) if "zip" in path else seven_zipped({"Posts.xml": POSTS_XML})
    told, steps = [], Steps()
    steps.tell = lambda text: told.append((licence in text, len(host.requests)))
    result = sync(home, source, steps=steps)
    assert (told, host.requests[0][0]) == ([(True, 0)], path)
    assert (result.entry.name, result.about.posts) == (source.replace(":", "-"), posts)
    assert licence in result.about.licence


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        ("absent.jsonl", {}, "no such file"),
        ("ftp://127.0.0.1/a", {}, "Only http"),
        ("stackexchange:../x", {}, "Name a site"),
        ("starter", {}, "part of Folktag"),
        ("a", {"name": "../up"}, "letters, digits"),
        ("a", {"sha256": "abc"}, "64 hexadecimal"),
    ],
)
def test_a_wrong_source_is_explained(home, source, options, message):
    with pytest.raises(FolktagError, match=message):
        sync(home, source, **options)
