import json

import pytest
from click.testing import CliRunner

from folktag.cli.main import cli


@pytest.fixture
def run():
    """Runs a command in this process. With --json, gives what it printed, decoded."""

    def run(*arguments, status=0, **options):
        words = list(map(str, arguments))
        result = CliRunner().invoke(cli, words, catch_exceptions=False, color=True, **options)
        assert result.exit_code == status, result.output
        return json.loads(result.stdout) if "--json" in words else result.output

    return run
