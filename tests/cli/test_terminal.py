"""Commands that ask questions, in a real terminal."""

import os
import re
import select
import subprocess
from contextlib import contextmanager
from hashlib import sha256

import pytest
import requests

from folktag.store.pairing import code_of
from support.server import COMMAND, environment, wait_until

pty = pytest.importorskip("pty", reason="needs a POSIX terminal", exc_type=ImportError)


class Terminal:
    def __init__(self, descriptor):
        self.descriptor = descriptor
        self.unread = ""

    def type(self, text):
        os.write(self.descriptor, text.encode())

    def expect(self, pattern):
        def appeared():
            if select.select([self.descriptor], [], [], 0)[0]:
                self.unread += os.read(self.descriptor, 4096).decode(errors="replace")
            return re.search(pattern, self.unread)

        found = wait_until(appeared, pattern)
        self.unread = self.unread[found.end() :]
        return found


@contextmanager
def in_terminal(home, *arguments):
    ours, theirs = pty.openpty()
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], theirs)
    command = [*COMMAND, *arguments]
    with subprocess.Popen(command, env=environment(home), start_new_session=True, **streams) as app:
        try:
            yield Terminal(ours)
        finally:
            app.terminate()
    os.close(ours)
    os.close(theirs)


def test_the_server_pairs_on_enter_but_only_after_showing_one_code(home):
    first, second, third, fourth = (sha256(bytes([n])).hexdigest() for n in range(4))
    with in_terminal(home, "serve", "--port", "0") as terminal:
        terminal.type("\n\n")
        url = terminal.expect(r"http://\S+/")[0] + "api/pair/"

        def ask(request_id):
            requests.post(url, json={"id": request_id, "name": "Chrome"}).raise_for_status()
            terminal.expect(code_of(request_id))

        def state(request_id):
            return requests.get(url + request_id).json()["state"]

        ask(first)
        terminal.type("n\n")
        terminal.expect("Refused")
        assert state(first) == "expired"

        ask(second)
        terminal.type("\n")
        terminal.expect("Paired with “Chrome”")
        assert state(second) == "approved"

        ask(third)
        ask(fourth)
        terminal.type("\n")
        terminal.expect("No waiting request has that code")
        terminal.type(code_of(fourth) + "\n")
        terminal.expect("Paired")
        assert (state(third), state(fourth)) == ("pending", "approved")


def test_add_offers_tags_to_pick_by_number(run, home):
    with in_terminal(home, "add", "https://a.example/", "--title", "Python testing") as terminal:
        second = terminal.expect(r" 2  (\S+) ")[1]
        terminal.expect("Numbers or tags")
        terminal.type("2 mine\n")
        terminal.expect("#mine")
    assert run("search", "--json")[0]["tag_names"] == [second, "mine"]
