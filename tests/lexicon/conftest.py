from itertools import count

import pytest

from folktag.lexicon.community import Community
from support.lexicons import lexicon_file


@pytest.fixture
def built(tmp_path):
    """Builds one lexicon from each list of posts, and opens them together."""
    numbers, opened = count(), []

    def built(*post_lists, **options):
        paths = [
            lexicon_file(tmp_path / f"{next(numbers)}.folktag", posts, **options)
            for posts in post_lists
        ]
        opened.append(Community(paths))
        return opened[-1]

    yield built
    for community in opened:
        community.close()
