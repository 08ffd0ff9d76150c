"""Linux: a systemd user unit."""

import json
from pathlib import Path

from platformdirs import user_config_path

from folktag.core.errors import FolktagError
from folktag.system.service.control import control

_NAME = "folktag.service"
_UNIT = """\
[Unit]
Description=Folktag bookmark server
StartLimitIntervalSec=120
StartLimitBurst=5

[Service]
ExecStart={command}
Restart=on-failure
RestartSec=5

[Install]
WantedBy=default.target
"""


def _path() -> Path:
    return user_config_path() / "systemd" / "user" / _NAME


def _quoted(argument: str) -> str:
    # JSON's escapes are among systemd's. `%` would be a specifier.
    return json.dumps(argument, ensure_ascii=False).replace("%", "%%")


def install(command: list[str], home: Path) -> None:
    _path().parent.mkdir(parents=True, exist_ok=True)
    # The colon turns off the expansion of `$`.
    line = " ".join(map(_quoted, [f":{command[0]}", *command[1:]]))
    _path().write_text(_UNIT.format(command=line), encoding="utf-8")
    try:
        control("systemctl", "--user", "daemon-reload")
        control("systemctl", "--user", "enable", _NAME)
        control("systemctl", "--user", "restart", _NAME)
    except FolktagError:
        uninstall(home)
        raise


def uninstall(home: Path) -> None:
    control("systemctl", "--user", "disable", "--now", _NAME, check=False)
    _path().unlink(missing_ok=True)
    control("systemctl", "--user", "daemon-reload", check=False)


def location() -> str | None:
    return str(_path()) if _path().exists() else None
