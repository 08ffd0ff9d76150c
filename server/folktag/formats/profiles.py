"""Finds the browser profiles on this machine. Nothing in a profile is ever written."""

import configparser
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from folktag.core.bookmark import Bookmark
from folktag.core.errors import FolktagError
from folktag.formats import chrome
from folktag.formats.detect import read_file
from folktag.formats.entries import NoBookmarks, Skipped
from folktag.formats.values import fields, text

# The folder on Linux, the Flatpak id, and the folder on macOS and Windows.
_CHROMIUM_FAMILY = {
    "Chrome": ("google-chrome", "com.google.Chrome", "Google/Chrome"),
    "Chromium": ("chromium", "org.chromium.Chromium", "Chromium"),
    "Edge": ("microsoft-edge", "com.microsoft.Edge", "Microsoft/Edge"),
    "Brave": ("BraveSoftware/Brave-Browser", "com.brave.Browser", "BraveSoftware/Brave-Browser"),
    "Vivaldi": ("vivaldi", "com.vivaldi.Vivaldi", "Vivaldi"),
}
_SNAPS = {
    "Chromium": "snap/chromium/common/chromium",
    "Brave": "snap/brave/current/.config/BraveSoftware/Brave-Browser",
}
# Each plain file, and the file that holds the same bookmarks encrypted.
_CHROMIUM_FILES = {
    "Bookmarks": "EncryptedBookmarks2",
    "AccountBookmarks": "EncryptedAccountBookmarks2",
}
_FULL_DISK_ACCESS = (
    "macOS protects Safari's bookmarks. Give your terminal Full Disk Access in System Settings, or"
    " export them from Safari's File menu and import that file."
)


@dataclass(frozen=True, slots=True)
class Profile:
    browser: str
    name: str
    folder: Path

    def __str__(self) -> str:
        return f"{self.browser} ({self.name})" if self.name else self.browser


def find_profiles(platform: str = sys.platform) -> list[Profile]:
    found = [profile for root in _firefox_roots(platform) for profile in _firefox_profiles(root)]
    for browser in _CHROMIUM_FAMILY:
        for root in _chromium_roots(browser, platform):
            found += _chromium_profiles(browser, root)
    if platform == "darwin" and (safari := Path.home() / "Library/Safari").is_dir():
        found.append(Profile("Safari", "", safari))
    # One folder can be reached by two paths, through a link.
    return list({profile.folder.resolve(): profile for profile in found}.values())


def read_profile(folder: Path) -> list[Bookmark | Skipped]:
    """The bookmarks in the profile folder of any of the browsers. There may be none."""
    try:
        present = {file.name for file in folder.iterdir()}
    except PermissionError as error:
        problem = _FULL_DISK_ACCESS if folder.name == "Safari" else f"Can't read {folder}."
        raise FolktagError(problem) from error
    readable = [
        name for name in ("places.sqlite", "Bookmarks.plist", *_CHROMIUM_FILES) if name in present
    ]
    locked = [
        name for plain, name in _CHROMIUM_FILES.items() if name in present and plain not in present
    ]
    if not readable:
        raise FolktagError(
            chrome.ENCRYPTED if locked else f"{folder} is a folder, but no browser profile."
        )
    entries: list[Bookmark | Skipped] = [Skipped(name, chrome.ENCRYPTED) for name in locked]
    for name in readable:
        with suppress(NoBookmarks):
            entries += read_file(folder / name)
    return entries


def _folder_from(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / default)


def _firefox_roots(platform: str) -> list[Path]:
    home = Path.home()
    if platform == "darwin":
        return [home / "Library/Application Support/Firefox"]
    if platform == "win32":
        packages = _folder_from("LOCALAPPDATA", "AppData/Local") / "Packages"
        store = packages.glob("Mozilla.Firefox_*/LocalCache/Roaming/Mozilla/Firefox")
        return [_folder_from("APPDATA", "AppData/Roaming") / "Mozilla/Firefox", *store]
    parents = [
        _folder_from("XDG_CONFIG_HOME", ".config") / "mozilla",
        home / ".mozilla",
        home / "snap/firefox/common/.mozilla",
        home / "snap/firefox/common/.config/mozilla",
        home / ".var/app/org.mozilla.firefox/.mozilla",
        home / ".var/app/org.mozilla.firefox/config/mozilla",
    ]
    return [parent / "firefox" for parent in parents]


def _firefox_profiles(root: Path) -> Iterator[Profile]:
    # The list knows profiles that are kept elsewhere, and the folders those that it lacks.
    names = {
        folder: folder.name.partition(".")[2] or folder.name
        for folder in _subfolders(root) + _subfolders(root / "Profiles")
    }
    listed = configparser.ConfigParser(interpolation=None, strict=False)
    with suppress(configparser.Error, UnicodeDecodeError):
        listed.read(root / "profiles.ini", encoding="utf-8-sig")
    for section in listed.values():
        if "Path" in section:
            names[root / section["Path"]] = section.get("Name", "")
    for folder, name in names.items():
        if _holds(folder, "places.sqlite"):
            yield Profile("Firefox", name, folder)


def _chromium_roots(browser: str, platform: str) -> list[Path]:
    linux, flatpak, elsewhere = _CHROMIUM_FAMILY[browser]
    home = Path.home()
    if platform == "darwin":
        return [
            home / "Library/Application Support" / elsewhere.replace("Microsoft/", "Microsoft ")
        ]
    if platform == "win32":
        return [_folder_from("LOCALAPPDATA", "AppData/Local") / elsewhere / "User Data"]
    roots = [
        _folder_from("XDG_CONFIG_HOME", ".config") / linux,
        home / ".var/app" / flatpak / "config" / linux,
    ]
    return [*roots, home / _SNAPS[browser]] if browser in _SNAPS else roots


def _chromium_profiles(browser: str, root: Path) -> Iterator[Profile]:
    names: dict[str, object] = {}
    with suppress(OSError, ValueError, msgspec.MsgspecError):
        state = fields(msgspec.json.decode((root / "Local State").read_bytes()))
        names = fields(fields(state.get("profile")).get("info_cache"))
    for folder in _subfolders(root):
        if _holds(folder, *_CHROMIUM_FILES, *_CHROMIUM_FILES.values()):
            yield Profile(
                browser, text(fields(names.get(folder.name)).get("name")) or folder.name, folder
            )


def _subfolders(root: Path) -> list[Path]:
    try:
        return sorted(root.iterdir())
    except OSError:
        return []


def _holds(folder: Path, *names: str) -> bool:
    try:
        return any((folder / name).is_file() for name in names)
    except OSError:
        return False
