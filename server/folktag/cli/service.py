import time
from pathlib import Path

import click

from folktag.cli.output import json_option, print_json, say
from folktag.core.errors import FolktagError
from folktag.core.home import data_home
from folktag.system.running import DEFAULT_PORT, Running, running_servers
from folktag.system.service.manager import manager, serve_command

_START_SECONDS = 20


@click.group()
def service() -> None:
    """Start the server at every login.

    \b
    Example:
      folktag service install
    """


@service.command()
@click.option("--port", type=click.IntRange(1, 65535), default=DEFAULT_PORT, show_default=True)
def install(port: int) -> None:
    """Start the server now and at every login.

    \b
    Example:
      folktag service install --port 7381
    """
    home = data_home()
    earlier = running_servers(home)
    by_hand = not manager().location() and any(server.port == port for server in earlier)
    if by_hand:
        raise FolktagError(f"Folktag is already running on port {port}. Stop it with Ctrl-C first.")
    manager().install(serve_command(home, port), home)
    say(f"Installed {manager().location()}")
    say(f"Folktag is running at {_wait_for_start(home, port, earlier).url}")
    say("Confirm a new browser with `folktag pair`.")


def _wait_for_start(home: Path, port: int, earlier: list[Running]) -> Running:
    deadline = time.monotonic() + _START_SECONDS
    while time.monotonic() < deadline:
        for server in running_servers(home):
            if server.port == port and server not in earlier:
                return server
        time.sleep(0.2)
    raise FolktagError(f"The server did not start. `folktag serve --port {port}` will say why.")


@service.command()
def uninstall() -> None:
    """Stop the server, and no longer start it at login. Your bookmarks stay.

    \b
    Example:
      folktag service uninstall
    """
    if location := manager().location():
        manager().uninstall(data_home())
        say(f"Removed {location}")
    else:
        say("The service is not installed.")


@service.command()
@json_option
def status(as_json: bool) -> None:
    """Say whether the service is installed and the server is running.

    \b
    Example:
      folktag service status
    """
    location = manager().location()
    urls = [server.url for server in running_servers(data_home())]
    if as_json:
        print_json({"installed": location, "running": urls})
        return
    say(f"Installed: {location}" if location else "Not installed. Run `folktag service install`.")
    say(f"Running at {', '.join(urls)}" if urls else "Not running.")
