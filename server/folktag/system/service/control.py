"""Runs the system's own service tools."""

import subprocess

from folktag.core.errors import FolktagError


def control(*command: str, check: bool = True) -> None:
    try:
        done = subprocess.run(
            command, capture_output=True, encoding="utf-8", errors="replace", timeout=60
        )
        failure = (done.stderr.strip() or f"status {done.returncode}") if done.returncode else ""
    except FileNotFoundError:
        failure = f"this system has no {command[0]}"
    except subprocess.TimeoutExpired:
        failure = "it gave no answer"
    if failure and check:
        raise FolktagError(
            f"`{' '.join(command)}` failed: {failure}\n"
            "You can add `folktag serve` to your desktop's startup programs instead."
        )
