import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from folktag.core.stopwords import STOP_WORDS
from folktag.lexicon.community import Community
from folktag.lexicon.file import open_lexicon, verify
from folktag.lexicon.installed import STARTER
from support.shared import ROOT, SHARED, needs_shared


@pytest.fixture(scope="module")
def starter():
    with closing(Community([STARTER])) as lexicon:
        yield lexicon


def test_it_is_whole_small_and_credited():
    assert STARTER.stat().st_size < 5_000_000
    assert len(verify(STARTER).sources) == 4


def test_its_tags_are_no_headings_events_or_stop_words(starter):
    keys = set(starter.popular(10**6))
    assert not keys & {*STOP_WORDS, "resources", "misc", "contents", "keynote", "onlineservices"}
    assert not [key for key in keys if re.search(r"pycon|lightning|awesomel|20\d\d", key)]
    assert all(re.fullmatch(r"[a-z0-9.+#-]+", starter.tag(key).spelling) for key in keys)


@pytest.mark.parametrize(
    ("host", "tag"),
    [("youtube.com", "video"), ("nytimes.com", "news"), ("allrecipes.com", "recipes")],
)
def test_general_sites_have_general_tags(starter, host, tag):
    counts = starter.host(host)
    assert counts.tags[tag] / counts.support > 0.5


@needs_shared
def test_the_script_makes_what_is_shipped(tmp_path):
    script = ROOT / "scripts" / "build_starter_lexicon.py"
    output = tmp_path / "starter.folktag"
    subprocess.run(
        [sys.executable, script, SHARED / "corpora/open", "--output", output], check=True
    )
    with closing(sqlite3.connect(output)) as made, closing(open_lexicon(STARTER)[0]) as shipped:
        query = "SELECT digest FROM about"
        assert made.execute(query).fetchone() == shipped.execute(query).fetchone()
