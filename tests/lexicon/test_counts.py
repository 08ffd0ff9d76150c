import random
import signal
import threading
from collections import Counter, defaultdict

import pytest

from folktag.core.errors import FolktagError
from folktag.lexicon import counting, workspace
from folktag.lexicon.build import build_from_posts
from folktag.lexicon.community import Community
from folktag.lexicon.entries import Counts, TagEntry, WordEntry
from folktag.lexicon.posts import Post
from support.lexicons import about, lexicon_file

FOLKSONOMY = [
    Post("u1", "https://w3.example/owl", "The semantic web", ["Semantic-Web", "ontology"]),
    Post("u2", "https://W3.example/owl?utm_source=x", "Semantic OWL", ["semantic", "OWL"]),
    Post("u2", "https://www.w3.example/rdf", "The RDF primer", ["semantic_web", "rdf"]),
    Post("u3", "https://blog.example/", "Semantic semantic", ["Semantic-Web", "semantic"]),
]


def random_posts(seed, size=150):
    """Nobody has enough posts to be damped."""
    pick = random.Random(seed)
    return [
        Post(
            f"u{n // 5}",
            f"https://h{(page := pick.randrange(60)) % 7}.example/{page}",
            " ".join(f"w{pick.randrange(20)}" for _ in range(4)),
            [f"w{pick.randrange(20)}" for _ in range(pick.randint(1, 4))],
        )
        for n in range(size)
    ]


def test_title_to_tag_counts_posts_and_keeps_stop_words(built):
    lexicon = built(FOLKSONOMY)
    related = Counts(3, {"semanticweb": 2, "semantic": 2, "ontology": 1, "owl": 1})
    assert lexicon.word("semantic") == WordEntry(2, related)
    assert lexicon.word("the") == WordEntry(
        0, Counts(2, {"semanticweb": 2, "ontology": 1, "rdf": 1})
    )
    assert lexicon.word("absent") is None
    assert lexicon.posts == 4


def test_tag_to_tag_joins_what_different_people_put_on_one_resource(built):
    related = Counts(3, {"semanticweb": 3, "semantic": 2, "ontology": 1, "owl": 1, "rdf": 1})
    assert built(FOLKSONOMY).tag("semanticweb") == TagEntry("Semantic-Web", 3, 3, related)


def test_hosts_count_posts_and_resources_count_people(built):
    lexicon = built([*FOLKSONOMY, FOLKSONOMY[0]])
    assert lexicon.host("w3.example").support == 4
    assert lexicon.resource("https://w3.example:443/owl") == Counts(
        2, {"semanticweb": 1, "ontology": 1, "semantic": 1, "owl": 1}
    )
    assert lexicon.resource("https://w3.example/other") is None


@pytest.mark.parametrize("seed", range(3))
def test_counts_equal_those_of_plain_counting(built, seed):
    posts = random_posts(seed)
    lexicon = built(posts)
    on_resource = defaultdict(set)
    for post in posts:
        on_resource[post.url].update(post.tags)
    for key in (f"w{n}" for n in range(20)):
        titled = [set(post.tags) for post in posts if key in post.title.split()]
        tagged = [tags for tags in on_resource.values() if key in tags]
        for entry, sets in ((lexicon.word(key), titled), (lexicon.tag(key), tagged)):
            assert entry.related == (len(sets), Counter(tag for tags in sets for tag in tags))
        assert lexicon.tag(key).people == len({post.user for post in posts if key in post.tags})


def test_the_same_posts_give_the_same_bytes_in_any_order_and_any_number_of_parts(
    tmp_path, monkeypatch
):
    posts = random_posts(1) + [post._replace(user="busy", time=5) for post in random_posts(2)]
    whole = lexicon_file(tmp_path / "whole", posts).read_bytes()
    monkeypatch.setattr(workspace, "PAIRS_IN_A_PART", 2000)
    awkward = tmp_path / "it's [a] number=1"
    awkward.mkdir()
    assert lexicon_file(awkward / "parts", posts[::-1]).read_bytes() == whole
    assert [path.name for path in awkward.iterdir()] == ["parts"]


def test_cleaning_drops_useless_tags_and_keeps_the_c_family_apart(built):
    tags = ["C", "C++", "c#", "system:unfiled", "imported", "for:x", "---", "a\x1b[2J", "x" * 101]
    assert sorted(built([Post("u", "", "C# or C++", tags)]).popular(99)) == ["c", "c#", "c++"]


def test_the_usual_spelling_is_that_of_most_people_not_most_posts(built):
    posts = about("machine-learning", 2) + [Post("x", "", "", ["MachineLearning"])] * 5
    assert built(posts).tag("machinelearning").spelling == "machine-learning"


def test_a_word_keeps_its_prior_however_many_tags_outrank_its_own(built):
    posts = [Post(f"u{n}", "", "home", [f"t{k}" for k in range(40)]) for n in range(3)]
    lexicon = built([*posts, Post("u", "", "home", ["home"])])
    assert lexicon.word("home").chosen == 1
    assert len(lexicon.word("home").related.tags) == 25
    assert all(key in lexicon.tag(key).related.tags for key in lexicon.popular(99))


def test_several_lexicons_add_up(built):
    lexicon = built(about("animal", 2), about("Animal", 3) + about("cute", 4))
    assert lexicon.word("quokka").related == Counts(9, {"animal": 5, "cute": 4})
    assert lexicon.tag("animal")[:3] == ("Animal", 5, 5)
    assert lexicon.popular(1) == ["animal"]


def test_no_lexicon_knows_nothing():
    nothing = Community([])
    assert (nothing.word("a"), nothing.tag("a"), nothing.popular(5)) == (None, None, [])


def test_a_failed_build_leaves_the_earlier_file(tmp_path):
    output = lexicon_file(tmp_path / "out", FOLKSONOMY)
    before = output.read_bytes()
    with pytest.raises(FolktagError, match="No post has a usable tag"):
        build_from_posts([Post("u", "", "Title", [])], output, name="test")
    assert output.read_bytes() == before


def test_ctrl_c_during_a_query_is_an_interrupt_and_leaves_nothing(tmp_path, monkeypatch):
    def endless(work, min_count):
        threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
        work.db.execute("SELECT max(hash(range)) FROM range(10_000_000_000)").fetchall()

    monkeypatch.setattr(counting, "count_tags", endless)
    # A test run that was started in the background inherits an order to ignore Ctrl-C.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            lexicon_file(tmp_path / "out", FOLKSONOMY)
    finally:
        signal.signal(signal.SIGINT, before)
    assert [path.name for path in tmp_path.iterdir()] == ["home"]


def test_a_build_replaces_only_a_lexicon(tmp_path):
    (tmp_path / "dump").write_bytes(b"precious")
    with pytest.raises(FolktagError, match="is not a lexicon, so it is not replaced"):
        lexicon_file(tmp_path / "dump", FOLKSONOMY)
