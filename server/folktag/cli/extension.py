from pathlib import Path

import click

from folktag.cli.output import json_option, print_json, say
from folktag.core.home import data_home

_STEPS = """\
Chrome, Chromium, Edge, Brave, Vivaldi
  1. Open chrome://extensions and turn on Developer mode.
  2. Press "Load unpacked" and choose
     {chrome.folder}
  3. Pin Folktag from the puzzle-piece menu.

Firefox, until it restarts
  Open about:debugging#/runtime/this-firefox, press "Load Temporary Add-on" and choose
     {firefox.archive}

Firefox ESR, Developer Edition or Nightly, for good
  1. In about:config, set xpinstall.signatures.required to false.
  2. In about:addons, choose "Install Add-on From File" and the same zip.

Release Firefox, for good: it keeps only extensions that Mozilla has signed
  1. Get a key at https://addons.mozilla.org/developers/addon/api/key/ and put it in
     WEB_EXT_API_KEY and WEB_EXT_API_SECRET.
  2. npx web-ext sign --channel unlisted --source-dir "{firefox.folder}"
  3. Open the .xpi that it saves in web-ext-artifacts.

Safari, or no extension: run `folktag open` and take the bookmarklet from Settings.

Then press Folktag's toolbar button to pair. After an upgrade, run this again and reload.\
"""


@click.command()
@click.option(
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where to put it, instead of the data folder. A snap can't read hidden folders.",
)
@json_option
def extension(output: Path | None, as_json: bool) -> None:
    """Put the extension in a lasting folder, and say how to install it.

    Also builds the zips for the Chrome and Firefox stores.

    \b
    Example:
      folktag extension --output ~/Folktag
    """
    from folktag.system.bundle import BROWSERS, write_bundle
    from folktag.web.pages import extension_root

    output = (output or data_home() / "extension").absolute()
    bundles = {browser: write_bundle(extension_root(), browser, output) for browser in BROWSERS}
    if as_json:
        print_json(
            {
                browser: {"folder": str(bundle.folder), "zip": str(bundle.archive)}
                for browser, bundle in bundles.items()
            }
        )
    else:
        say(_STEPS.format(**bundles))
