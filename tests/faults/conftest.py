import pytest

from support.history import contents, write_posts
from support.server import folktag


@pytest.fixture
def history(home, tmp_path):
    """Puts 300 bookmarks in the data folder, and gives its contents."""
    folktag(home, "import", write_posts(tmp_path / "history.jsonl", 300))
    return contents(home)
