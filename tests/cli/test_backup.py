from folktag.store.database import path_in
from support.server import folktag, running_server, wait_until


def test_a_running_server_takes_a_daily_snapshot_and_follows_a_restore(home, tmp_path):
    def suggested():
        answer = server.call("POST", "/api/suggest/", {"url": "https://a.example/9", "title": "A"})
        return {suggestion["tag"] for suggestion in answer["suggestions"]}

    with running_server(home) as server:
        wait_until(lambda: server.call("GET", "/api/backups/")["results"], "the daily snapshot")
        server.call(
            "POST", "/api/bookmarks/", {"url": "https://a.example/1", "tag_names": ["early"]}
        )
        backup = folktag(home, "backup", tmp_path).stdout.strip()
        server.call(
            "POST", "/api/bookmarks/", {"url": "https://a.example/2", "tag_names": ["zlater"]}
        )
        assert {"early", "zlater"} <= suggested()

        assert "Restored 1 bookmark" in folktag(home, "restore", backup).stdout
        assert {"early", "zlater"} & suggested() == {"early"}
        assert "Restored 2 bookmarks" in folktag(home, "restore", input="1\n").stdout
        assert server.call("GET", "/api/bookmarks/")["count"] == 2


def test_a_damaged_database_says_how_to_restore_and_that_works(home):
    folktag(home, "backup")
    path_in(home).write_bytes(b"junk" * 999)
    assert "folktag restore" in folktag(home, "export", check=False).stderr
    name = folktag(home, "backup", "--list").stdout.split()[-1]
    assert "-damaged.db" in folktag(home, "restore", name).stdout
    assert '"bookmarks": [' in folktag(home, "export").stdout
