import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from folktag.core.errors import FolktagError
from folktag.lexicon.community import Community
from folktag.lexicon.file import url_hash, verify
from support.lexicons import about, lexicon_file


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    posts = [post for n in range(30) for post in about(f"tag{n}", 40)]
    return lexicon_file(tmp_path_factory.mktemp("sound") / "sound.folktag", posts)


def edited(sound, tmp_path, script):
    path = tmp_path / "edited.folktag"
    path.write_bytes(sound.read_bytes())
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)
    return path


def look_ups(path):
    with closing(Community([path])) as lexicon:
        return [
            lexicon.word("quokka"),
            lexicon.tag("tag1"),
            lexicon.host("zoo.example"),
            lexicon.resource("https://zoo.example/1"),
            lexicon.popular(5),
        ]


def test_a_url_is_held_only_as_the_documented_hash(sound):
    # The first 8 bytes of `printf https://example.org/ | sha256sum`.
    assert (
        url_hash("HTTPS://Example.org").to_bytes(8, "big", signed=True).hex() == "8198d1bac40a1033"
    )
    assert b"zoo.example/" not in sound.read_bytes()


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("PRAGMA user_version = 2", "format 2.*Upgrade Folktag"),
        ("PRAGMA application_id = 0", "not a Folktag lexicon"),
        ("DROP TABLE hosts; CREATE VIEW hosts AS SELECT 1", "not those of a lexicon"),
        ("DELETE FROM about", "damaged"),
        ("UPDATE words SET support = support + 1", "does not match its digest"),
        ("UPDATE tags SET people = 'many'", "damaged"),
    ],
)
def test_a_file_that_is_not_ours_or_not_whole_is_refused(sound, tmp_path, script, message):
    with pytest.raises(FolktagError, match=message):
        verify(edited(sound, tmp_path, script))


@pytest.mark.parametrize(
    "change", ["support = 0", "support = 'x'", "tags = '{'", """tags = '{"1":-1}'""", "tags = NULL"]
)
def test_a_damaged_entry_reads_as_missing_and_spares_the_rest(sound, tmp_path, change):
    word, *rest = look_ups(edited(sound, tmp_path, f"UPDATE words SET {change}"))
    assert word is None
    assert rest == look_ups(sound)[1:]


def test_no_entry_gives_a_confidence_above_one_or_an_unknown_tag(sound, tmp_path):
    script = """UPDATE words SET support = 2, tags = '{"1":9,"777":1,"9999999999999999999":1}'"""
    assert look_ups(edited(sound, tmp_path, script))[0].related == (2, {"tag0": 2})


def test_a_file_that_can_t_be_opened_is_left_out_and_named(sound, tmp_path):
    with closing(Community([tmp_path / "gone.folktag", sound])) as lexicon:
        assert lexicon.tag("tag1").people == 40
        assert "gone.folktag" in lexicon.problems[0]


@given(st.data())
def test_damage_never_raises_from_a_look_up_and_never_passes_verification(sound, data):
    content = bytearray(sound.read_bytes())
    used = st.sampled_from([place for place, byte in enumerate(content) if byte])
    for place, byte in data.draw(st.lists(st.tuples(used, st.integers(0, 255)), max_size=9)):
        content[place] = byte
    path = sound.with_name("damaged.folktag")
    path.write_bytes(content[: data.draw(st.none() | st.integers(0, len(content)))])
    found = look_ups(path)
    try:
        verify(path)
    except FolktagError:
        return
    assert found == look_ups(sound)
