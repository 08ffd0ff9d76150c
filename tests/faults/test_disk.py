"""A full disk and a read-only folder, as the kernel presents them to a real process."""

import ctypes
import os
import subprocess
import sys

import pytest

from folktag.lexicon import installed
from support.history import contents, write_posts
from support.server import COMMAND, environment, folktag, running_server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's process limits")

SAVE = {"url": "https://new.example/", "title": "Sourdough bread", "tag_names": ["new"]}
WRITES = {
    "add": ["add", SAVE["url"], "new", "--title", "Long " * 20_000],
    "import": ["import", "more.jsonl"],
    "merge": ["tags", "merge", "python", "--into", "travel"],
    "backup": ["backup"],
    "restore": ["restore", "backup.db"],
    "sync": ["lexicon", "sync", "more.jsonl"],
}


def leave_room(size, pid=0):
    """No file can grow past `size`, as on a disk that has filled up."""
    import resource

    resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def obey_permissions():
    """Root ignores permissions until it gives up that capability."""
    pr_capbset_drop, cap_dac_override = 24, 1
    if os.geteuid() == 0:
        assert ctypes.CDLL(None).prctl(pr_capbset_drop, cap_dac_override, 0, 0, 0) == 0


@pytest.fixture
def refusal(home, history, tmp_path):
    """Runs a command that must fail and change nothing, and gives its message."""
    write_posts(tmp_path / "more.jsonl", 1000, people=10)
    folktag(home, "backup", tmp_path / "backup.db")

    def refusal(arguments, prepare):
        done = folktag(home, *arguments, check=False, cwd=tmp_path, preexec_fn=prepare)
        home.chmod(0o700)
        assert done.returncode == 1, done.stdout + done.stderr
        assert contents(home) == history
        assert installed.active_paths(home) == [installed.STARTER]
        return done.stderr.lower()

    return refusal


@pytest.mark.parametrize("command", WRITES)
def test_a_command_on_a_full_disk_says_so(refusal, command):
    message = refusal(WRITES[command], lambda: leave_room(40_000))
    assert "disk" in message or "file too large" in message


@pytest.mark.parametrize("command", [*WRITES, "serve"])
def test_a_command_in_a_read_only_folder_says_so(refusal, home, command):
    home.chmod(0o500)
    message = refusal(WRITES.get(command, ["serve", "--port", "0"]), obey_permissions)
    assert "read-only" in message or "permission denied" in message


def test_doctor_names_a_read_only_folder(home, history):
    home.chmod(0o500)
    report = folktag(home, "doctor", "--port", 0, check=False, preexec_fn=obey_permissions).stdout
    assert "can't be written to" in report


def test_an_export_to_a_full_disk_does_not_pass_for_complete(home, history):
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        done = subprocess.run(
            [*COMMAND, "export"], env=environment(home), stdout=full, stderr=subprocess.PIPE
        )
    assert done.returncode != 0
    assert b"No space left" in done.stderr
    assert b"Traceback" not in done.stderr


def test_a_server_on_a_full_disk_refuses_saves_and_recovers(home, history):
    with running_server(home) as server:
        leave_room(1, server.process.pid)
        status, answer = server.request("POST", "/api/bookmarks/", SAVE)
        assert status == 507
        assert "disk" in answer["detail"]
        assert server.call("POST", "/api/suggest/", SAVE)["suggestions"]
        assert server.call("GET", "/api/bookmarks/")["count"] == len(history)
        leave_room(-1, server.process.pid)
        server.call("POST", "/api/bookmarks/", SAVE)
    assert contents(home) == {**history, SAVE["url"]: (SAVE["title"], ["new"])}
