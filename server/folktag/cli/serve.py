import click

from folktag import __version__
from folktag.cli.output import note
from folktag.core.home import data_home
from folktag.system.running import DEFAULT_PORT, Running

port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    help="The server's port on 127.0.0.1.",
)


@click.command()
@port_option
def serve(port: int) -> None:
    """Run the server on 127.0.0.1, until Ctrl-C.

    In a terminal it asks you to confirm each browser that wants to pair. Without one, confirm
    with `folktag pair`. --port 0 takes any free port.

    \b
    Example:
      folktag serve --port 7381
    """
    from folktag.cli.pairing_prompt import PairingPrompt
    from folktag.system import logs, serving

    home = data_home()

    def announce(server: Running) -> None:
        note(f"Folktag {__version__} is running at {server.url} (Ctrl-C stops it).")
        note(f"Your bookmarks are in {home}")

    logs.log_to_stderr()
    serving.serve(home, port, announce, PairingPrompt(home).offer)
