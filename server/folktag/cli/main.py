"""The `folktag` command. A subcommand's module is imported only when it is called for."""

import atexit
import gc
import io
import os
import sqlite3
import sys
from importlib import import_module
from typing import Any

import click

from folktag import __version__
from folktag.cli.output import safe_text
from folktag.core.errors import FolktagError
from folktag.store.failures import explain

COMMANDS = {
    "serve": "serve:serve",
    "open": "open_:open_",
    "pair": "pair:pair",
    "token": "pair:token",
    "tokens": "pair:list_tokens",
    "suggest": "suggest:suggest",
    "add": "add:add",
    "search": "search:search",
    "edit": "edit:edit",
    "delete": "edit:delete",
    "tags": "tags:tags",
    "autotag": "autotag:autotag",
    "undo": "undo:undo",
    "import": "import_:import_",
    "export": "export:export",
    "backup": "backup:backup",
    "restore": "backup:restore",
    "lexicon": "lexicon:lexicon",
    "evaluate": "evaluate:evaluate",
    "extension": "extension:extension",
    "service": "service:service",
    "settings": "settings:settings",
    "doctor": "doctor:doctor",
    "completion": "completion:completion",
}

# Our arrays are small. A pool of threads slows them down, and spins while the server is idle.
_THREAD_LIMITS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module, name = COMMANDS[cmd_name].split(":")
        command: click.Command = getattr(import_module(f"folktag.cli.{module}"), name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # As after `| head`, which click ends quietly.
        except UnicodeEncodeError as error:
            raise click.ClickException("An argument is not valid text in this locale.") from error
        except (FolktagError, OSError, sqlite3.Error) as error:
            raise click.ClickException(safe_text(_explain(error), lines=True)) from error


def _explain(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    if isinstance(error, sqlite3.Error):
        return str(explain(error) or f"The database failed: {error}. Run `folktag doctor`.")
    return str(error)


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="folktag")
@click.option(
    "--home",
    type=click.Path(file_okay=False),
    help="The data folder, in place of $FOLKTAG_HOME or the default.",
)
def cli(home: str | None) -> None:
    """Bookmark a page and get ten tags, learned from your own bookmarks.

    \b
    Example:
      folktag import
      folktag serve
    """
    if home:
        os.environ["FOLKTAG_HOME"] = home


def main() -> None:
    for variable in _THREAD_LIMITS:
        os.environ.setdefault(variable, "1")
    # Loading bookmarks makes many objects and no cycles. Looking for cycles as often as Python
    # does by default, and once more on exit, takes a fifth of a short command's time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # Click would expand `*` and `~` in titles and queries on Windows.
    cli(prog_name="folktag", windows_expand_args=False)
