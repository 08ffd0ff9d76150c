"""The database and the suggester, open for as long as the command runs."""

import sqlite3
from contextlib import closing
from typing import TYPE_CHECKING

import click

from folktag.core.home import data_home
from folktag.store.database import connect

if TYPE_CHECKING:
    from folktag.engine.suggester import Suggester


def database() -> sqlite3.Connection:
    return click.get_current_context().with_resource(closing(connect(data_home())))


def suggester() -> "Suggester":
    from folktag.engine.suggester import Suggester

    return click.get_current_context().with_resource(closing(Suggester(data_home())))
