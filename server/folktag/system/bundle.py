"""The extension as each browser wants it: a folder to load and a zip for its store."""

import json
import shutil
import zipfile
from pathlib import Path
from typing import Any, NamedTuple

BROWSERS = ("chrome", "firefox")
_SUFFIXES = frozenset([".css", ".html", ".js", ".png", ".svg"])


class Bundle(NamedTuple):
    folder: Path
    archive: Path


def write_bundle(source: Path, browser: str, output: Path) -> Bundle:
    """`source` holds manifest.json and extension/. Replaces what an earlier call wrote."""
    files = _contents(source, browser)
    # The browser knows an unpacked extension by its path, so the folder's name has no version.
    folder = output / f"folktag-{browser}"
    if (folder / "extension").is_dir():
        shutil.rmtree(folder / "extension")
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    archive = folder.with_suffix(".zip")
    with zipfile.ZipFile(archive, "w") as packed:
        for name, content in files.items():
            # An entry made by name alone has a fixed date: the same source gives the same zip.
            packed.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return Bundle(folder, archive)


def _contents(source: Path, browser: str) -> dict[str, bytes]:
    manifest = json.loads((source / "manifest.json").read_bytes())
    _drop_foreign_keys(manifest, browser)
    files = {"manifest.json": json.dumps(manifest, indent=2).encode() + b"\n"}
    for path in sorted((source / "extension").rglob("*")):
        if path.suffix in _SUFFIXES and not path.name.startswith("."):
            files[path.relative_to(source).as_posix()] = path.read_bytes()
    return files


def _drop_foreign_keys(manifest: dict[str, Any], browser: str) -> None:
    """Each browser loads the one manifest, but warns about the other's keys."""
    if browser == "chrome":
        del manifest["background"]["scripts"], manifest["browser_specific_settings"]
    else:
        del manifest["background"]["service_worker"], manifest["minimum_chrome_version"]
