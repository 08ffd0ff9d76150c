"""Files that real browsers wrote, and the profiles that hold them."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from folktag.core.errors import FolktagError
from folktag.formats.detect import read_file
from folktag.formats.entries import Skipped
from folktag.formats.profiles import find_profiles, read_profile
from support.imports import browser_files, read

ROOTS = {
    "toolbar": "Bookmarks Toolbar",
    "menu": "Bookmarks Menu",
    "other": "Other Bookmarks",
    "mobile": "Mobile Bookmarks",
}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return browser_files(tmp_path_factory.mktemp("browsers"))


@pytest.fixture(scope="module")
def expected(files):
    return json.loads((files / "EXPECTED.json").read_bytes())


@pytest.fixture
def user(tmp_path, monkeypatch):
    """An empty home folder."""
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "user"))
    for variable in ("XDG_CONFIG_HOME", "APPDATA", "LOCALAPPDATA"):
        monkeypatch.delenv(variable, raising=False)
    return tmp_path / "user"


@pytest.mark.parametrize(
    "name",
    [
        "places.sqlite",
        "live-copy/places.sqlite",
        "bookmarks.json",
        "bookmarks.jsonlz4",
        "bookmarks.html",
    ],
)
def test_firefox_files_give_every_bookmark_with_tags_keyword_folder_and_date(files, expected, name):
    wanted = []
    for item in expected["firefox_items"]:
        folder = (ROOTS[item["root"]], *item["folders"])
        if name.endswith("html") and item["root"] == "menu":
            folder = folder[1:]
        if item["type"] == "bookmark" and not (name.endswith("html") and item["root"] == "mobile"):
            keyword, added = item["keyword"] or "", item["firefox_added_unix"]
            wanted.append(
                (added, item["url"], item["title"], sorted(item["tags"]), keyword, [folder])
            )
    found = read_file(files / "firefox" / name)
    assert (
        sorted((b.added, b.url, b.title, sorted(b.tags), b.keyword, b.folders) for b in found)
        == wanted
    )


@pytest.mark.parametrize("name", ["Bookmarks", "bookmarks.html"])
def test_chromium_files_give_every_bookmark(files, expected, name):
    found = list(read_file(files / "chromium" / name))
    roots = ("Bookmarks bar", "Other bookmarks")
    assert sorted(
        (b.url, b.title, [name for path in b.folders for name in path if name not in roots])
        for b in found
    ) == sorted(
        (item["url"], item["title"], item["folders"]) for item in expected["chromium_bookmarks"]
    )
    assert all(1.7e9 < bookmark.added < 1.9e9 for bookmark in found)


def test_an_uploaded_places_database_is_read(files):
    assert len(read((files / "firefox/places.sqlite").read_bytes())) == 16


def test_a_profile_is_read_while_firefox_has_it_locked_and_is_not_written(files, tmp_path):
    profile = shutil.copytree(files / "firefox/live-copy", tmp_path / "profile")
    with closing(sqlite3.connect(profile / "places.sqlite")) as firefox:
        firefox.execute("PRAGMA locking_mode = EXCLUSIVE")
        with firefox:
            firefox.execute(
                "UPDATE moz_bookmarks SET title = 'Just now' WHERE title = 'Example News'"
            )
        before = {file: file.read_bytes() for file in profile.iterdir()}
        assert "Just now" in [bookmark.title for bookmark in read_profile(profile)]
        assert {file: file.read_bytes() for file in profile.iterdir()} == before


def test_encrypted_bookmarks_get_an_explanation(files):
    with pytest.raises(FolktagError, match=r"encrypted.*export them as HTML"):
        read_profile(files / "chromium/encrypted-only")
    with pytest.raises(FolktagError, match=r"encrypted.*export them as HTML"):
        list(read_file(files / "chromium/EncryptedBookmarks2"))


def test_account_bookmarks_are_read_too_or_reported_when_encrypted(files, tmp_path):
    profile = shutil.copytree(files / "chromium", tmp_path / "profile")
    shutil.copy(profile / "EncryptedBookmarks2", profile / "EncryptedAccountBookmarks2")
    skipped = [entry.place for entry in read_profile(profile) if isinstance(entry, Skipped)]
    assert skipped == ["EncryptedAccountBookmarks2"]
    shutil.copy(profile / "Bookmarks", profile / "AccountBookmarks")
    assert len(read_profile(profile)) == 30


@pytest.mark.parametrize(
    ("platform", "file", "name"),
    [
        ("linux", ".mozilla/firefox/x1.default-release/places.sqlite", "Firefox (default-release)"),
        ("linux", ".config/mozilla/firefox/x1.work/places.sqlite", "Firefox (work)"),
        ("linux", "snap/firefox/common/.mozilla/firefox/x1.snap/places.sqlite", "Firefox (snap)"),
        ("linux", ".config/google-chrome/Profile 2/Bookmarks", "Chrome (Profile 2)"),
        ("linux", "snap/chromium/common/chromium/Default/Bookmarks", "Chromium (Default)"),
        (
            "linux",
            ".var/app/com.vivaldi.Vivaldi/config/vivaldi/Default/Bookmarks",
            "Vivaldi (Default)",
        ),
        (
            "darwin",
            "Library/Application Support/Firefox/Profiles/x1.mac/places.sqlite",
            "Firefox (mac)",
        ),
        (
            "darwin",
            "Library/Application Support/Microsoft Edge/Default/Bookmarks",
            "Edge (Default)",
        ),
        ("darwin", "Library/Safari/Bookmarks.plist", "Safari"),
        ("win32", "AppData/Roaming/Mozilla/Firefox/Profiles/x1.pc/places.sqlite", "Firefox (pc)"),
        (
            "win32",
            "AppData/Local/BraveSoftware/Brave-Browser/User Data/Default/Bookmarks",
            "Brave (Default)",
        ),
    ],
)
def test_profiles_are_found_where_each_system_keeps_them(user, platform, file, name):
    (user / file).parent.mkdir(parents=True)
    (user / file).touch()
    assert [(str(found), found.folder) for found in find_profiles(platform)] == [
        (name, (user / file).parent)
    ]


def test_profiles_have_the_names_that_the_browser_shows(user, files):
    chrome, firefox = user / ".config/google-chrome", user / ".mozilla/firefox"
    shutil.copytree(files / "chromium", chrome / "Default")
    (chrome / "Local State").write_text(
        '{"profile": {"info_cache": {"Default": {"name": "Work"}}}}'
    )
    firefox.mkdir(parents=True)
    (firefox / "profiles.ini").write_text(
        f"[Profile0]\nName=100% mine\nIsRelative=0\nPath={files / 'firefox'}\n", encoding="utf-8"
    )
    assert list(map(str, find_profiles("linux"))) == ["Firefox (100% mine)", "Chrome (Work)"]
