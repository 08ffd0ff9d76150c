"""A screen of its own, for what only real keys and clicks reach: the star, menus, address bar."""

import os
import subprocess
from contextlib import ExitStack, contextmanager

from support.browser.base import program
from support.server import PATIENCE, wait_until

INSTALL = "Xvfb, openbox and xdotool (Linux only; Debian: xvfb openbox xdotool)"


class Screen:
    def __init__(self, display):
        self.display = display

    def xdotool(self, *arguments, check=True):
        environment = {**os.environ, "DISPLAY": self.display}
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=environment, check=check, capture_output=True, text=True, timeout=PATIENCE
        ).stdout

    def press(self, *keys):
        self.xdotool("key", *keys)

    def type(self, text):
        self.xdotool("type", text)

    def visible_windows(self):
        return set(self.xdotool("search", "--onlyvisible", "--name", ".*", check=False).split())

    def wait_for_title(self, title):
        def focused():
            return title in self.xdotool("getactivewindow", "getwindowname", check=False)

        wait_until(focused, f"a window named {title}")

    def right_click(self, view, css):
        x, y = view.run(
            """const box = document.querySelector(args[0]).getBoundingClientRect();
               const left = window.mozInnerScreenX ?? screenX + (outerWidth - innerWidth) / 2;
               const top = window.mozInnerScreenY ?? screenY + outerHeight - innerHeight;
               return [left + box.left + 20, top + box.top + box.height / 2].map(Math.round)""",
            css,
        )
        self.xdotool("mousemove", x, y, "click", 3)


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def virtual_screen():
    xvfb, openbox, _ = (program(name, install=INSTALL) for name in ("Xvfb", "openbox", "xdotool"))
    with ExitStack() as stack:
        command = [xvfb, "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
        server = stack.enter_context(_running([*command, "-noreset"], stdout=subprocess.PIPE))
        screen = Screen(f":{int(server.stdout.readline())}")
        environment = {**os.environ, "DISPLAY": screen.display}
        stack.enter_context(_running([openbox], env=environment, stdout=subprocess.DEVNULL))
        wait_until(lambda: screen.xdotool("get_num_desktops", check=False), "the window manager")
        yield screen
