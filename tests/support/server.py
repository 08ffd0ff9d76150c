"""The real `folktag` command, and the real server as a process of its own."""

import http.client
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

COMMAND = [sys.executable, "-m", "folktag"]
PATIENCE = 120


def environment(home, **variables):
    return {"FOLKTAG_MODEL": "off", **os.environ, "FOLKTAG_HOME": str(home), **variables}


def folktag(home, *arguments, check=True, env=None, input="", **options):
    """Runs one command to its end, and gives the finished process with its output as text."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        env=environment(home, PYTHONIOENCODING="utf-8", **(env or {})),
        input=input,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
        **options,
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == 0 or not check, done.stdout + done.stderr
    return done


def wait_until(condition, what="the condition", patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


class Server:
    """`folktag serve` on a free port, which it keeps when it is stopped and started again."""

    def __init__(self, home, log_path, env=None, **options):
        self.home = home
        self.port = 0
        self.process = None
        self.token = folktag(home, "token").stdout.strip()
        self._log_path = log_path
        self._options = {"stdin": subprocess.DEVNULL, "env": environment(home, **(env or {}))}
        self._options.update(options)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """All that the server has printed since it last started."""
        return self._log_path.read_text(encoding="utf-8", errors="replace")

    def start(self, ready=True):
        with self._log_path.open("wb") as log:
            command = [*COMMAND, "serve", "--port", str(self.port)]
            self.process = subprocess.Popen(command, stdout=log, stderr=log, **self._options)
        self.port = int(wait_until(self._announced_port, "the server to listen")[1])
        wait_until(lambda: self.call("GET", "/health")["ready"] or not ready, "the server")

    def _announced_port(self):
        assert self.process.poll() is None, self.log
        return re.search(r"http://127\.0\.0\.1:(\d+)/", self.log)

    def stop(self, kill=False):
        if self.process and self.process.poll() is None:
            self.process.kill() if kill else self.process.terminate()
            try:
                self.process.wait(PATIENCE)
            finally:
                self.process.kill()

    def request(self, method, path, body=None):
        """Gives the status and the decoded answer. Bytes are sent as they are, the rest as JSON."""
        headers = {"Authorization": f"Token {self.token}"}
        if isinstance(body, bytes):
            headers["Content-Type"] = "application/octet-stream"
        elif body is not None:
            headers["Content-Type"] = "application/json"
            body = json.dumps(body).encode()
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, PATIENCE)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            content = response.read()
        is_json = content and "json" in response.getheader("Content-Type", "")
        return response.status, json.loads(content) if is_json else content

    def call(self, method, path, body=None):
        """The answer to a request that must succeed."""
        status, answer = self.request(method, path, body)
        assert status < 300, (status, answer, self.log)
        return answer


@contextmanager
def running_server(home, env=None, **options):
    """A ready server on `home`. Other options go to `subprocess.Popen`."""
    with tempfile.TemporaryDirectory() as folder:
        server = Server(home, Path(folder, "server.log"), env, **options)
        try:
            server.start()
            yield server
        finally:
            server.stop()
