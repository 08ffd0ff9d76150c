"""macOS: a launchd agent."""

import plistlib
from pathlib import Path

from folktag.core.errors import FolktagError
from folktag.system.service.control import control

_LABEL = "local.folktag"


def _path() -> Path:
    return Path.home() / "Library" / "LaunchAgents" / f"{_LABEL}.plist"


def _domain() -> str:
    return f"gui/{Path.home().stat().st_uid}"


def install(command: list[str], home: Path) -> None:
    uninstall(home)
    agent = {
        "Label": _LABEL,
        "ProgramArguments": command,
        "RunAtLoad": True,
        "KeepAlive": {"SuccessfulExit": False},
        # launchd throttles other kinds of job, and the popup waits for this one.
        "ProcessType": "Interactive",
        "StandardErrorPath": str(home / "server.log"),
    }
    _path().parent.mkdir(parents=True, exist_ok=True)
    _path().write_bytes(plistlib.dumps(agent))
    try:
        control("launchctl", "bootstrap", _domain(), str(_path()))
    except FolktagError:
        _path().unlink()
        raise


def uninstall(home: Path) -> None:
    control("launchctl", "bootout", f"{_domain()}/{_LABEL}", check=False)
    _path().unlink(missing_ok=True)


def location() -> str | None:
    return str(_path()) if _path().exists() else None
