import logging
import os
import re
import socket
from hashlib import sha256
from urllib.parse import parse_qs

import pytest

from folktag.store.pairing import code_of
from folktag.system.logs import DiscreetFormatter
from folktag.system.running import running_servers
from support.server import folktag, running_server, wait_until


@pytest.fixture
def server(home):
    with running_server(home) as server:
        yield server


def ask_to_pair(server, secret):
    request_id = sha256(secret.encode()).hexdigest()
    server.call("POST", "/api/pair/", {"id": request_id, "name": "Firefox"})
    return request_id


def test_a_day_in_the_life_leaves_a_backup_and_no_secret_in_the_log(server, home):
    server.call("POST", "/api/bookmarks/", {"url": "https://secret.example/", "title": "Hush"})
    server.call("GET", "/api/bookmarks/check/?url=https://secret.example/")
    assert server.request("GET", "/secret.example")[0] == 404
    wait_until(lambda: list(home.glob("backups/*-daily.db")))
    server.stop()
    assert server.process.returncode == 0 or os.name == "nt"
    assert not re.search(f"secret|Hush|Traceback|{server.token}", server.log)
    assert running_servers(home) == []


def test_the_text_of_an_unexpected_error_is_not_logged():
    error = ValueError("https://secret.example/")
    record = logging.makeLogRecord({"msg": "On /api/pair/secret", "exc_info": (None, error, None)})
    logged = DiscreetFormatter().format(record)
    assert "ValueError" in logged
    assert "secret" not in logged


def test_a_busy_port_gets_a_plain_message(home):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert (
            f"Port {port} is in use" in folktag(home, "serve", "--port", port, check=False).stderr
        )
        assert "taken by another" in folktag(home, "doctor", "--port", port, check=False).stdout


def test_a_running_server_is_known_and_a_killed_one_is_not(run, server, home):
    again = folktag(home, "serve", "--port", server.port, check=False)
    assert "already running" in again.stderr
    assert "FAULT" not in run("doctor")
    assert run("service", "status", "--json")["running"] == [server.url + "/"]
    server.stop(kill=True)
    assert "Not running" in run("doctor", "--port", server.port, status=1)
    assert "not running" in run("open", status=1)


def test_without_a_terminal_pair_confirms_and_tokens_revokes(run, server):
    assert "No browser is asking" in run("pair", status=1)
    request_id = ask_to_pair(server, "mine")
    assert "run `folktag pair`" in server.log
    server.token = "mine"
    run("pair", status=1, input="")
    assert server.request("GET", "/api/tags/")[0] == 401
    assert code_of(request_id) in run("pair", input="\n")
    assert server.request("GET", "/api/tags/")[0] == 200
    run("tokens", "--revoke", run("tokens", "--json")[-1]["id"])
    assert server.request("GET", "/api/tags/")[0] == 401


def test_among_several_requests_only_the_code_chooses(run, server):
    other, mine = ask_to_pair(server, "other"), ask_to_pair(server, "mine")
    assert "No waiting request" in run("pair", status=1, input="y\n")
    run("pair", *code_of(mine).split())
    states = [server.call("GET", f"/api/pair/{each}/")["state"] for each in (other, mine)]
    assert states == ["pending", "approved"]


def test_open_keeps_the_ticket_off_the_command_line(run, server, home, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    output = run("open", '#c++ "<b>"')
    assert opened == [(home / "open.html").as_uri()]
    page = (home / "open.html").read_text(encoding="utf-8")
    fields = parse_qs(re.search(r'href=".*?#(.*?)"', page)[1].replace("&amp;", "&"))
    assert fields["q"] == ['#c++ "<b>"']
    assert fields["ticket"][0] not in output
    redeem = {"ticket": fields["ticket"][0], "id": "0" * 64, "name": "Safari"}
    assert server.request("POST", "/api/pair/ticket/", redeem)[0] == 201
