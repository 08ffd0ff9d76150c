from urllib.parse import quote, urlencode

import click

from folktag.cli.data import database
from folktag.cli.output import note, say
from folktag.core.errors import FolktagError
from folktag.core.home import data_home
from folktag.store import pairing
from folktag.system.running import running_servers

_REDIRECT = """<!doctype html>
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url={address}">
<title>Folktag</title>
<a href="{address}">Open Folktag</a>
"""


@click.command("open")
@click.argument("query", nargs=-1)
def open_(query: tuple[str, ...]) -> None:
    """Open the library in your browser, already paired.

    It needs a running server and no extension. With a QUERY it opens on that search.

    \b
    Example:
      folktag open '#python'
    """
    import html
    import webbrowser

    home = data_home()
    servers = running_servers(home)
    if not servers:
        raise FolktagError("The server is not running. Start it with `folktag serve`.")
    library = f"{servers[0].url}extension/library/library.html"
    fields = {"ticket": pairing.issue_ticket(database())}
    if query:
        fields["q"] = " ".join(query)
    # Other users can read a browser's command line, so the ticket goes in a file that they can't.
    redirect = home / "open.html"
    redirect.touch(0o600)
    address = html.escape(f"{library}#{urlencode(fields, quote_via=quote)}")
    redirect.write_text(_REDIRECT.format(address=address), encoding="utf-8")
    if webbrowser.open(redirect.as_uri()):
        note("Opened the library. If the browser can't read the file, go here and pair by code:")
    else:
        note("No browser was found. Go here and pair by code:")
    say(library)
