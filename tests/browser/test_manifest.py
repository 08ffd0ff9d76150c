"""The repository's root is the extension's folder."""

import json

from folktag import __version__
from support.shared import ROOT

MANIFEST = json.loads((ROOT / "manifest.json").read_text(encoding="utf-8"))


def test_the_extension_has_the_servers_version():
    assert MANIFEST["version"] == __version__


def test_the_root_holds_nothing_that_makes_chromium_refuse_it():
    # A Python file here would bring a `__pycache__`, and names that begin with `_` are reserved.
    assert [*ROOT.glob("_*"), *ROOT.glob("*.py")] == []


def test_only_loopback_is_reachable_without_asking():
    assert MANIFEST["host_permissions"] == ["http://127.0.0.1/*"]
    assert "tabs" not in MANIFEST["permissions"]
    assert "content_scripts" not in MANIFEST
