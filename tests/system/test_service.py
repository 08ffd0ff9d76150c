"""The service managers, with a stand-in for systemctl and launchctl: no test installs for real."""

import plistlib
import subprocess
import sys

import pytest

from folktag.core.errors import FolktagError
from folktag.system.service import launchd, systemd
from folktag.system.service.manager import serve_command


class Tools:
    """Notes each call, and fails those that hold the word in `refuse`."""

    def __init__(self):
        self.calls = []
        self.refuse = None

    def run(self, command, **_):
        self.calls.append(" ".join(command))
        return subprocess.CompletedProcess(command, int(self.refuse in command), "", "No bus")


@pytest.fixture(autouse=True)
def tools(tmp_path, monkeypatch):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setattr(systemd, "user_config_path", lambda: tmp_path)
    tools = Tools()
    monkeypatch.setattr(subprocess, "run", tools.run)
    return tools


def test_the_unit_is_enabled_and_started(tools, home, tmp_path):
    systemd.install(["/opt/my python/bin/python", "--home", '/data/100% "$mine"\n'], home)
    unit = (tmp_path / "systemd/user/folktag.service").read_text(encoding="utf-8")
    assert r'ExecStart=":/opt/my python/bin/python" "--home" "/data/100%% \"$mine\"\n"' in unit
    assert "WantedBy=default.target" in unit
    assert tools.calls[-2:] == [
        "systemctl --user enable folktag.service",
        "systemctl --user restart folktag.service",
    ]


def test_the_agent_runs_the_server_on_this_data_folder(tools, home, tmp_path):
    launchd.install(serve_command(home, 7381), home)
    agent = plistlib.loads((tmp_path / "Library/LaunchAgents/local.folktag.plist").read_bytes())
    assert agent["ProgramArguments"][0] == sys.executable
    assert agent["ProgramArguments"][-4:] == ["--home", str(home), "serve", "--port=7381"]
    assert agent["RunAtLoad"]
    assert tools.calls[-1].startswith("launchctl bootstrap gui/")


@pytest.mark.parametrize(("manager", "stop"), [(systemd, "disable --now"), (launchd, "bootout")])
def test_uninstalling_stops_the_server_and_removes_the_entry(tools, home, manager, stop):
    manager.install(serve_command(home, 7381), home)
    assert manager.location()
    tools.calls.clear()
    manager.uninstall(home)
    assert manager.location() is None
    assert stop in tools.calls[0]


@pytest.mark.parametrize(("manager", "step"), [(systemd, "enable"), (launchd, "bootstrap")])
def test_a_refused_install_says_why_and_leaves_nothing(tools, home, manager, step):
    tools.refuse = step
    with pytest.raises(FolktagError, match="No bus"):
        manager.install(serve_command(home, 7381), home)
    assert manager.location() is None
