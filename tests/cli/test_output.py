import io
import json
import unicodedata
from contextlib import redirect_stdout

from hypothesis import given
from hypothesis import strategies as st

from folktag.cli.output import print_json, print_table, safe_text

TEXTS = st.text(st.characters(codec="utf-8") | st.sampled_from("\x1b\x9b\r\n\x07\u202e"))


def controls(text):
    return {c for c in text if unicodedata.category(c) == "Cc" or c == "\u202e"}


@given(TEXTS)
def test_safe_text_holds_nothing_that_a_terminal_obeys(text):
    assert not controls(safe_text(text))
    assert controls(safe_text(text, lines=True)) <= {"\n", "\t"}


def test_safe_text_keeps_other_scripts_and_joined_emoji():
    assert safe_text("שלום 日本語 👩\u200d💻") == "שלום 日本語 👩\u200d💻"


@given(TEXTS)
def test_json_is_safe_to_show_and_loses_nothing(text):
    with redirect_stdout(io.TextIOWrapper(io.BytesIO())) as stream:
        print_json([text])
    printed = stream.buffer.getvalue().decode()
    assert controls(printed) == {"\n"}
    assert json.loads(printed) == [text]


def test_columns_line_up_around_wide_characters(capsys):
    print_table([("日本", 1), ("abcde", 2)])
    assert capsys.readouterr().out == "日本   1\nabcde  2\n"
