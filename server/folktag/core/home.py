"""Where Folktag keeps its data."""

import os
from pathlib import Path

from folktag.core.errors import FolktagError


def data_home() -> Path:
    """The data folder, created if need be, and closed to other users."""
    if named := os.environ.get("FOLKTAG_HOME"):
        home = Path(named).expanduser().absolute()
    else:
        from platformdirs import user_data_path

        home = user_data_path("folktag", appauthor=False)
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        if os.name == "posix" and (mode := home.stat().st_mode) & 0o077:
            home.chmod(mode & 0o700)
    except OSError as error:
        raise FolktagError(f"Can't use the data folder {home}: {error.strerror}.") from error
    return home
