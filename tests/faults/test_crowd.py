import random
from concurrent.futures import ThreadPoolExecutor

from support.history import contents, made_up_post, write_posts
from support.server import folktag, running_server

IMPORTED = 10_000


def test_eight_clients_save_and_ask_while_the_command_line_imports(home, tmp_path):
    file = write_posts(tmp_path / "large.jsonl", IMPORTED)

    def client(number):
        chance, saved = random.Random(number), []
        while len(saved) < 3 or (not importing.done() and len(saved) < 2000):
            post = made_up_post(chance, f"{number}-{len(saved)}")
            server.call("POST", "/api/bookmarks/", {**post, "tag_names": post["tags"]})
            saved.append(post["url"])
            assert server.call("POST", "/api/suggest/", {**post, "tags": []})["suggestions"]
            assert server.call("GET", "/api/bookmarks/?q=example&limit=5")["results"]
        return saved

    with running_server(home) as server, ThreadPoolExecutor(9) as pool:
        importing = pool.submit(folktag, home, "import", file)
        saved = [url for urls in pool.map(client, range(8)) for url in urls]
        assert "locked" not in importing.result().stderr + server.log
        assert server.call("GET", "/api/bookmarks/")["count"] == IMPORTED + len(saved)
    assert set(saved) <= contents(home).keys()
