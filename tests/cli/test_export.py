from folktag.store.database import path_in
from support.server import folktag


def test_the_format_follows_the_option_or_else_the_files_name(home, tmp_path):
    (source := tmp_path / "links.txt").write_text("https://a.example/ | 京都", encoding="utf-8")
    folktag(home, "import", source)
    assert ">京都</A>" in folktag(home, "export", "--format", "html").stdout
    folktag(home, "export", "--output", tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text(encoding="utf-8").startswith("\ufeffurl,title,")


def test_an_output_that_cannot_or_must_not_be_written_is_refused(home, tmp_path):
    assert "own database" in folktag(home, "export", "-o", path_in(home), check=False).stderr
    missing = folktag(home, "export", "-o", tmp_path / "no/such.json", check=False)
    assert "such.json: No such file" in missing.stderr
