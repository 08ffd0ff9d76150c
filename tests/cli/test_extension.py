import json
import zipfile
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("browser", "background"), [("chrome", "service_worker"), ("firefox", "scripts")]
)
def test_a_store_zip_holds_the_extension_and_nothing_else(run, browser, background):
    bundle = run("extension", "--json")[browser]
    with zipfile.ZipFile(bundle["zip"]) as archive:
        names = archive.namelist()
        manifest = json.loads(archive.read("manifest.json"))
        for name in names:
            assert archive.read(name) == Path(bundle["folder"], name).read_bytes()
    assert {name.split("/")[0] for name in names} == {"manifest.json", "extension"}
    assert {manifest["action"]["default_popup"], *manifest["icons"].values()} <= set(names)
    assert set(manifest["background"]) == {background, "type"}


def test_a_second_run_drops_stale_files_and_leaves_the_rest_of_the_folder(run, tmp_path):
    mine = tmp_path / "notes.txt"
    mine.touch()
    assert str(tmp_path / "folktag-chrome") in run("extension", "--output", tmp_path)
    stale = tmp_path / "folktag-chrome" / "extension" / "old.js"
    stale.touch()
    run("extension", "--output", tmp_path)
    assert (mine.exists(), stale.exists()) == (True, False)
