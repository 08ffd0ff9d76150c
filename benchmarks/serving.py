"""The server over HTTP, on one connection that is kept open, as a browser does."""

import http.client
import json
import re
import time
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Any
from urllib.parse import quote

from benchmarks.data import write_export
from benchmarks.workbench import Figure, Workbench, summary, timed, wait_until_ready
from folktag.core.bookmark import Bookmark
from support.server import Server

IDLE_SECONDS = 5


class Client(http.client.HTTPConnection):
    def __init__(self, server: Server) -> None:
        super().__init__("127.0.0.1", server.port, timeout=600)
        self.token = server.token

    def call(self, method: str, path: str, body: Any = None) -> bytes:
        kind = "octet-stream" if isinstance(body, bytes) else "json"
        headers = {"Authorization": f"Token {self.token}", "Content-Type": f"application/{kind}"}
        content = json.dumps(body).encode() if isinstance(body, dict) else body
        self.request(method, path, content, headers)
        response = self.getresponse()
        answer = response.read()
        if response.status >= 300:
            raise SystemExit(f"{method} {path} failed: {answer!r}")
        return answer

    def get_each(self, paths: Iterable[str]) -> Figure:
        return summary([timed(self.call, "GET", path) for path in paths])

    def post_each(self, path: str, bodies: Iterable[Any]) -> Figure:
        return summary([timed(self.call, "POST", path, body) for body in bodies])


def question(page: Bookmark) -> dict[str, Any]:
    return {"url": page.url, "title": page.title, "description": page.description}


def measure(bench: Workbench) -> None:
    server = bench.stopped_server(bench.copy_of_home())
    try:
        began = time.perf_counter()
        server.start(ready=False)
        bench.record("start, to /health", Figure(time.perf_counter() - began))
        server.call("POST", "/api/suggest/", question(bench.pages[-1]))
        bench.record("start, to a suggestion", Figure(time.perf_counter() - began))
        wait_until_ready(server)
        bench.record("start, to ready", Figure(time.perf_counter() - began, None, _peak(server)))
        with closing(Client(server)) as client:
            _suggesting(bench, client)
            _finding(bench, client)
            _saving(bench, client)
            bench.record("peak in daily use", Figure(megabytes=_peak(server)))
            bench.record("CPU in an idle second", Figure(_idle_cpu(server)))
            _bulk(bench, client)
            bench.record("peak after bulk changes", Figure(megabytes=_peak(server)))
    finally:
        server.stop()


def _suggesting(bench: Workbench, client: Client) -> None:
    pages, text = bench.pages, " ".join(page.title for page in bench.pages)
    for feature, bodies in {
        "suggest": map(question, pages[:200]),
        "suggest after a pick": ({**question(p), "tags": p.tags[:1]} for p in pages[160:200]),
        "suggest with page text and folders": (
            {**question(page), "text": text[place * 300 :][:4000], "folders": True}
            for place, page in enumerate(pages[200:240])
        ),
        "suggest by lipczak": ({**question(p), "ranker": "lipczak"} for p in pages[:40]),
        "suggest by ranksvm": ({**question(p), "ranker": "ranksvm"} for p in pages[:40]),
    }.items():
        bench.record(feature, client.post_each("/api/suggest/", bodies))


def _finding(bench: Workbench, client: Client) -> None:
    words, search = list(map(quote, bench.words)), "/api/bookmarks/?limit=100&q="
    for feature, paths in {
        "search": [search + word for word in words[:200]],
        "search by two letters": [search + quote(word[:2]) for word in bench.words[:40]],
        "search by tag": [search + quote(f'#"{tag}"') for tag in bench.common_tags],
        "list the newest": [search] * 20,
        "facets of a search": [f"/api/facets/?q={word}" for word in words[:40]],
        "facets of everything": ["/api/facets/"] * 5,
        "is this page saved": [
            f"/api/bookmarks/check/?url={quote(p.url)}" for p in bench.pages[:40]
        ],
        "all tags": ["/api/tags/?limit=100000"] * 5,
    }.items():
        bench.record(feature, client.get_each(paths))


def _saving(bench: Workbench, client: Client) -> None:
    def save_then_ask(page: Bookmark, tag: str) -> None:
        client.call("POST", "/api/bookmarks/", {**question(page), "tag_names": [*page.tags, tag]})
        learned.append(tag.encode() in client.call("POST", "/api/suggest/", question(page)))

    learned: list[bool] = []
    pages = enumerate(bench.pages[240:300])
    bench.record(
        "save, then suggest", summary([timed(save_then_ask, p, f"z{n}q") for n, p in pages])
    )
    if sum(learned) < 0.9 * len(learned):
        raise SystemExit(f"Only {sum(learned)} of {len(learned)} suggestions reflected the save.")
    saves = ({**question(page), "tag_names": page.tags} for page in bench.pages[300:360])
    bench.record("save", client.post_each("/api/bookmarks/", saves))
    paths = [f"/api/bookmarks/{number}/" for number in range(1, 41)]
    edit = {"notes": "Edited"}
    bench.record("edit", summary([timed(client.call, "PATCH", path, edit) for path in paths]))
    bench.record("delete", summary([timed(client.call, "DELETE", path) for path in paths]))


def _bulk(bench: Workbench, client: Client) -> None:
    first, second = bench.common_tags[:2]
    upload = write_export(bench.folder / "upload.html", bench.pages).read_bytes()
    bench.record("backlog, 50 bookmarks", client.get_each(["/api/autotag/?limit=50"]))
    bench.record("export as JSON", client.get_each(["/api/export/?format=json"]))
    bench.record(f"import {len(bench.pages)} more", client.post_each("/api/import/", [upload]))
    merge = {"sources": [first], "target": second}
    bench.record("tag merge", client.post_each("/api/tags/merge/", [merge]))
    bench.record(
        "suggest just after", client.post_each("/api/suggest/", [question(bench.pages[0])])
    )


def _peak(server: Server) -> float:
    status = Path(f"/proc/{server.process.pid}/status").read_text(encoding="utf-8")
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6


def _idle_cpu(server: Server) -> float:
    def used() -> float:
        threads = Path(f"/proc/{server.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_bytes().split()[0]) for thread in threads) / 1e9

    wait_until_ready(server)
    before = used()
    time.sleep(IDLE_SECONDS)
    return (used() - before) / IDLE_SECONDS
