import threading

import pytest

from support.lexicons import about, answering, hosting, json_lines
from support.server import folktag, running_server, wait_until

QUESTION = {"url": "https://elsewhere.example/", "title": "Quokka"}


def finished(api):
    wait_until(lambda: not api.get("/api/lexicons/")["sync"]["running"], "the sync")
    return api.get("/api/lexicons/")


def suggested(answer):
    return [each["tag"] for each in answer["suggestions"]]


def test_a_sync_runs_in_the_background_one_at_a_time(api):
    released = threading.Event()

    def held_back():
        released.wait()
        yield json_lines(about("marsupial", 20))

    with hosting() as host:
        host.faults = [answering(200, held_back())]
        try:
            api.post("/api/lexicons/sync/", {"source": host.url + "zoo.jsonl"}, status=202)
            wait_until(lambda: "Downloading" in api.get("/api/lexicons/")["sync"]["message"])
            api.post("/api/lexicons/sync/", status=409)
        finally:
            released.set()
        listing = finished(api)
    assert listing["sync"]["message"] == "Synced zoo: 20 posts, 1 tag."
    assert [each["name"] for each in listing["results"]] == ["starter", "zoo"]
    assert "marsupial" in suggested(api.post("/api/suggest/", QUESTION))

    assert api.patch("/api/lexicons/zoo/", {"enabled": False})["enabled"] is False
    assert "marsupial" not in suggested(api.post("/api/suggest/", QUESTION))
    api.delete("/api/lexicons/zoo/", status=204)
    api.delete("/api/lexicons/zoo/", status=404)
    api.delete("/api/lexicons/starter/", status=400)


def test_a_failed_sync_says_why(api, tmp_path):
    api.post("/api/lexicons/sync/", {"source": str(tmp_path / "absent")}, status=202)
    assert "There is no such file" in finished(api)["sync"]["error"]


@pytest.mark.parametrize("source", ["relative.jsonl", "ftp://127.0.0.1/a", "/a\0b", 5])
def test_a_source_that_can_t_be_one_is_refused_at_once(api, source):
    assert "source" in api.post("/api/lexicons/sync/", {"source": source}, status=400)["detail"]
    assert not api.get("/api/lexicons/")["sync"]["running"]


def test_a_running_server_follows_the_command_line(home, tmp_path):
    dump = tmp_path / "zoo.jsonl"
    with running_server(home) as server:
        for tag, gone in (("marsupial", "wallaby"), ("wallaby", "marsupial")):
            dump.write_bytes(json_lines(about(tag, 20)))
            folktag(home, "lexicon", "sync", dump)
            tags = suggested(server.call("POST", "/api/suggest/", QUESTION))
            assert tag in tags
            assert gone not in tags
