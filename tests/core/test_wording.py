from folktag.core.wording import counted, megabytes


def test_a_noun_agrees_with_its_count():
    assert [counted(n, "tag") for n in (0, 1, 2000)] == ["0 tags", "1 tag", "2,000 tags"]
    assert [counted(n, "person", "people") for n in (1, 2)] == ["1 person", "2 people"]


def test_a_size_has_no_idle_digits():
    sizes = (0, 50_000, 1_540_000, 500 * 10**6, 2 * 10**9)
    assert list(map(megabytes, sizes)) == ["0 MB", "0.05 MB", "1.5 MB", "500 MB", "2,000 MB"]
