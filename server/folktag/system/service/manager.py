"""Chooses this system's way to start a program at login."""

import sys
from importlib import import_module
from pathlib import Path
from typing import Protocol


class Manager(Protocol):
    def install(self, command: list[str], home: Path) -> None:
        """Starts `command` now and at every login, in place of any earlier one."""

    def uninstall(self, home: Path) -> None:
        """Stops the server and removes the entry."""

    def location(self) -> str | None:
        """Where the entry is, if there is one."""


def manager() -> Manager:
    name = {"darwin": "launchd", "win32": "windows"}.get(sys.platform, "systemd")
    return import_module(f"folktag.system.service.{name}")


def serve_command(home: Path, port: int) -> list[str]:
    """Names the interpreter and the data folder in full, since a login has no shell's settings."""
    return [sys.executable, "-P", "-m", "folktag", "--home", str(home), "serve", f"--port={port}"]
