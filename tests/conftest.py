import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")
pytest.register_assert_rewrite("support")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty data folder, so that no test can reach the developer's own bookmarks."""
    folder = tmp_path / "home"
    folder.mkdir(mode=0o700)
    monkeypatch.setenv("FOLKTAG_HOME", str(folder))
    monkeypatch.setenv("FOLKTAG_MODEL", "off")
    monkeypatch.delenv("FOLKTAG_WEIGHTS", raising=False)
    return folder
