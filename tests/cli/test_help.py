import os
import re
import shlex
import subprocess
import sys

import click
import pytest

from folktag.cli.main import cli
from support.server import folktag
from support.shared import ROOT


def commands(command=cli, name="folktag"):
    yield name, command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for child in command.list_commands(context):
            yield from commands(command.get_command(context, child), f"{name} {child}")


def test_every_command_has_an_example_that_uses_real_options():
    known = dict(commands())
    for name, command in known.items():
        examples = re.findall(r"folktag [^#|>)\n]*", command.help.partition("Example")[2])
        assert any(f"{line} ".startswith(f"{name} ") for line in examples), name
        for line in examples:
            used = max((each for each in known if f"{line} ".startswith(f"{each} ")), key=len)
            options = {o for p in known[used].params for o in p.opts + p.secondary_opts}
            assert set(re.findall(r"--[\w-]+", line)) <= options, line


def test_every_command_and_option_is_in_the_manual():
    manual = (ROOT / "docs" / "cli.md").read_text(encoding="utf-8")
    for name, command in commands():
        rows = " ".join(re.findall(rf"^\| `{name}[ `].*", manual, re.MULTILINE))
        assert rows, f"docs/cli.md has no row for {name}"
        for parameter in command.params:
            if isinstance(parameter, click.Option):
                assert max(parameter.opts, key=len) in rows, f"{name} {parameter.opts}"


@pytest.mark.parametrize("arguments", [["search", "word"], ["--help"]])
def test_short_commands_load_no_heavy_library(home, arguments):
    folktag(home, "token")
    done = folktag(home, *arguments, env={"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "click" in loaded
    assert not loaded & {"numpy", "flask", "requests", "rich", "sqlite_utils", "duckdb", "bs4"}


def complete(line):
    words = shlex.split(line)
    variables = {"COMP_WORDS": line, "COMP_CWORD": str(len(words) - 1)}
    return subprocess.run(
        [sys.executable, "-m", "folktag"],
        env={**os.environ, **variables, "_FOLKTAG_COMPLETE": "bash_complete"},
        capture_output=True,
        text=True,
    ).stdout.split()


def test_the_shell_completes_commands_and_harmless_tags(run):
    run("add", "https://a.example/", "Python", "py$(date)", "py thon", "rust", "--title", "A")
    assert complete("folktag sear") == ["plain,search"]
    assert complete("folktag tags rename py") == ["plain,Python"]


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_there_is_a_completion_script_for_each_shell(run, shell):
    assert f"_FOLKTAG_COMPLETE={shell}_complete" in run("completion", shell)
