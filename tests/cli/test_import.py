import json
import re

import pytest
from click.testing import CliRunner

from folktag.cli.main import cli
from folktag.formats import profiles
from folktag.formats.profiles import Profile
from support.imports import browser_files
from support.server import folktag, running_server

TABLE = "url,title,folder\nhttps://a.example/,A,Dev\n,\x1b[2JLost,\nhttps://a.example,Again,\n"


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "links.csv").write_text(TABLE, encoding="utf-8")
    return path


def exported(home):
    return json.loads(folktag(home, "export").stdout)["bookmarks"]


def test_the_summary_counts_every_entry_and_places_the_skipped(home, file):
    assert folktag(home, "import", file).stdout.splitlines() == [
        'Skipped line 3: "\ufffd[2JLost" has no address',
        "1 added, 1 merged, 0 unchanged, 1 skipped.",
    ]
    assert json.loads(folktag(home, "import", file, "--json").stdout)["unchanged"] == 2


def test_preview_import_and_undo(home, file):
    assert "nothing was changed" in folktag(home, "import", file, "--dry-run").stdout
    assert "no import to undo" in folktag(home, "import", "--undo", check=False).stderr
    folktag(home, "import", file, "--folders-as-tags")
    assert exported(home)[0]["tags"] == ["Dev"]
    assert "Imported links.csv" in folktag(home, "import", "--undo").stdout
    assert exported(home) == []


def test_a_bad_file_is_left_out_whole_and_fails_the_command_but_not_the_others(
    home, file, tmp_path
):
    (cut := tmp_path / "cut.csv").write_text('url,title\nhttps://b.example/,B\nx:y,"open')
    done = folktag(home, "import", cut, file, tmp_path / "missing", check=False)
    assert done.returncode == 1
    assert "cut.csv. The row on line 3" in done.stderr and "missing: No such file" in done.stderr
    assert [bookmark["title"] for bookmark in exported(home)] == ["A"]


def test_profiles_are_listed_with_counts_and_only_those_chosen_are_imported(
    home, tmp_path, monkeypatch
):
    files = browser_files(tmp_path)
    found = [
        Profile("Firefox", "work", files / "firefox"),
        Profile("Chrome", "Default", files / "chromium"),
        Profile("Edge", "Default", files / "chromium/encrypted-only"),
    ]
    monkeypatch.setattr(profiles, "find_profiles", lambda: found)
    unanswered = CliRunner().invoke(cli, ["import"])
    assert unanswered.exit_code == 1 and "Give --all" in unanswered.stderr
    done = CliRunner().invoke(cli, ["import"], input="7\n2\n")
    assert re.search(r"1 +Firefox \(work\) +16 .*\n2 +Chrome \(Default\) +15 ", done.stdout)
    assert "Edge (Default): The browser has encrypted" in done.stderr
    assert "14 added, 1 merged" in done.stdout
    assert "1 added" in CliRunner().invoke(cli, ["import", "--all"]).stdout


def test_a_running_server_suggests_imported_tags_but_no_service_markers(home, tmp_path):
    rows = (f'https://a.example/{n},Zebra {n},"stripes,system:unfiled,for:pat"\n' for n in range(5))
    (file := tmp_path / "links.csv").write_text("url,title,tags\n" + "".join(rows))
    with running_server(home) as server:
        folktag(home, "import", file)
        answer = server.call(
            "POST", "/api/suggest/", {"url": "https://a.example/9", "title": "Zebra"}
        )
    tags = [suggestion["tag"] for suggestion in answer["suggestions"]]
    assert "stripes" in tags and not {"system:unfiled", "for:pat"} & set(tags)
    assert exported(home)[0]["tags"] == ["stripes", "system:unfiled", "for:pat"]
