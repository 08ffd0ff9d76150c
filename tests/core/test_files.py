import os
import time

import pytest

from folktag.core.files import replacing


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    target = tmp_path / "out" / "export"
    target.parent.mkdir()
    target.write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), replacing(target) as partial:
        partial.write_bytes(b"ne")
        raise KeyboardInterrupt
    assert [path.read_bytes() for path in target.parent.iterdir()] == [b"old"]


def test_only_partial_files_that_are_a_day_old_are_cleared_away(tmp_path):
    old, in_use = tmp_path / ".folktag-a.partial", tmp_path / ".folktag-b.partial"
    old.touch()
    in_use.touch()
    os.utime(old, (time.time() - 90_000,) * 2)
    with replacing(tmp_path / "export") as partial:
        partial.write_bytes(b"new")
    assert (tmp_path / "export").read_bytes() == b"new"
    assert list(tmp_path.glob("*.partial")) == [in_use]
