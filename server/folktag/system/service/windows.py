"""Windows: a value under the user's Run key, which needs no administrator."""

import os
import signal
import subprocess
import sys
import winreg
from pathlib import Path

from folktag.system.running import running_servers

assert sys.platform == "win32"

_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"
_NAME = "Folktag"


def install(command: list[str], home: Path) -> None:
    uninstall(home)
    windowless = [str(Path(command[0]).with_name("pythonw.exe")), *command[1:]]
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _KEY) as key:
        winreg.SetValueEx(key, _NAME, 0, winreg.REG_SZ, subprocess.list2cmdline(windowless))
    subprocess.Popen(windowless, creationflags=subprocess.DETACHED_PROCESS)


def uninstall(home: Path) -> None:
    if not location():
        return
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _KEY) as key:
        winreg.DeleteValue(key, _NAME)
    for server in running_servers(home):
        os.kill(server.pid, signal.SIGTERM)


def location() -> str | None:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, _KEY) as key:
            winreg.QueryValueEx(key, _NAME)
    except FileNotFoundError:
        return None
    return rf"HKEY_CURRENT_USER\{_KEY}\{_NAME}"
