"""Shell completion: the script that turns it on, and the person's tags."""

from contextlib import closing, suppress

import click

from folktag.core.errors import FolktagError
from folktag.core.home import data_home
from folktag.core.tags import tag_key
from folktag.store import tags
from folktag.store.database import connect


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script that completes commands, options and your tags.

    \b
    Example:
      eval "$(folktag completion bash)"      # in ~/.bashrc; zsh likewise
      folktag completion fish | source       # in config.fish
    """
    from click.shell_completion import shell_complete

    root = context.find_root().command
    shell_complete(root, {}, "folktag", "_FOLKTAG_COMPLETE", f"{shell}_source")


def complete_tag(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    """The shell pastes a completion in unquoted, so tags that would need quotes are left out."""
    with suppress(FolktagError), closing(connect(data_home())) as db:
        return [
            tag.name
            for tag in tags.listing(db)
            if tag_key(tag.name).startswith(tag_key(typed))
            and all(character.isalnum() or character in "+-._/@" for character in tag.name)
        ]
    return []
