"""Text as people save and type it."""

import codecs

import pytest

from burgundy import Edition, Game, View
from burgundy.game.errors import BurgundyError
from burgundy.game.plain_text import (
    check_decoded,
    decode,
    fold,
    player_name,
    printable,
    split_lines,
)
from burgundy.game.record.reader import parse_record
from burgundy.game.seeds import parse_seed
from tests.game.helpers import SAVED, WITH_EDITION

CHINESE = "seat 0: 許功蓋\r\nseed: 7"


@pytest.mark.parametrize(
    "saved",
    [
        CHINESE.encode("utf-8"),
        CHINESE.encode("utf-8-sig"),
        codecs.BOM_UTF16_LE + CHINESE.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + CHINESE.encode("utf-16-be"),
        CHINESE.encode("utf-8") + b"\x1a",
        "\ufeff" + CHINESE,
    ],
)
def test_utf8_and_marked_utf16_read_the_same(saved):
    assert decode(saved) == CHINESE


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Dvořák", "cp1250"),
        ("José", "cp1252"),
        ("媽媽", "cp950"),
        ("妈妈", "gbk"),
        ("たろう", "shift_jis"),
        ("Мама", "cp1251"),
        ("Amy", "utf-16-le"),
        ("Amy", "utf-32"),
    ],
)
def test_no_other_encoding_is_guessed(name, encoding):
    with pytest.raises(BurgundyError, match="Save the file as UTF-8"):
        check_decoded(decode(f"seat 0: {name}".encode(encoding)))


READERS = {
    "record": (SAVED, parse_record),
    "record with an edition": (WITH_EDITION, parse_record),
    "edition": (Edition.standard().to_toml(), Edition.from_toml),
    "position": (Game(2, seed=7).view(0).to_position(), View.from_position),
}


@pytest.mark.parametrize("stray", [b"\xe9", "我的許功蓋".encode("cp950"), b"\x00"])
@pytest.mark.parametrize("kind", READERS)
def test_a_stray_byte_in_a_comment_does_no_harm(kind, stray):
    text, read = READERS[kind]
    assert read(text.encode().replace(b"\n", b" # " + stray + b"\n")) == read(text)


@pytest.mark.parametrize("kind", READERS)
def test_a_stray_byte_in_any_other_line_is_named_as_the_cause(kind):
    """But for a closing line, which then cannot be told from one that was cut short."""
    text, read = READERS[kind]
    lines = text.encode().splitlines()
    for index, line in enumerate(lines):
        if line and not line.startswith((b"#", b"end of")):
            spoilt = [*lines[:index], line[:4] + b"\xa0" + line[4:], *lines[index + 1 :]]
            with pytest.raises(BurgundyError, match=f"Line {index + 1}: .*as UTF-8"):
                read(b"\n".join(spoilt))


@pytest.mark.parametrize("kind", READERS)
def test_a_picture_is_not_text(kind):
    with pytest.raises(BurgundyError, match="not a text file"):
        READERS[kind][1](b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x00\x01")


def test_any_line_end_ends_one_line():
    assert split_lines("a\r\nb\nc\rd\u2028e\r\r\nf") == list("abcdef")


@pytest.mark.parametrize(
    "typed",
    [
        "TAKE 2 Ship4",
        "ｔａｋｅ　２　ｓｈｉｐ４",
        " take\t2\u00a0 ship4\u200b ",
        "take\u20092 ship4",
    ],
)
def test_case_width_and_spaces_fold_away(typed):
    assert fold(typed) == "take 2 ship4"


def test_an_accent_folds_alike_however_it_is_composed():
    assert fold("JOSE\u0301") == fold("José") == "josé"


@pytest.mark.parametrize(
    "name",
    ["<b>x</b>", "{0}", "[red]", "%s", "👨‍👩‍👧", "ＡＭＹ", "小 明", 'a "b" \\ #c', "城" * 24],
)
def test_a_name_stays_as_written(name):
    assert player_name(f" {name}\u3000") == name


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("", "name_empty"),
        ("\u200b\u3164", "name_empty"),
        ("城" * 40, "name_too_long"),
        ("\x1b[31mred", "name_bad_character"),
        ("two\nlines", "name_bad_character"),
        ("\u202eevil", "name_bad_character"),
        ("\ud800", "name_bad_character"),
    ],
)
def test_a_name_that_cannot_be_shown_is_refused(name, code):
    with pytest.raises(BurgundyError) as refusal:
        player_name(name)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("typed", "seed"), [("0", 0), (" ００７ ", 7), ("18446744073709551615", 2**64 - 1)]
)
def test_a_seed_is_typed_in_digits(typed, seed):
    assert parse_seed(typed) == seed


@pytest.mark.parametrize(
    "typed", ["", "-1", "1.5", "1e3", "seven", str(2**64), "9" * 5000, "1 2", "2³²"]
)
def test_anything_else_is_no_seed(typed):
    with pytest.raises(BurgundyError, match="whole number"):
        parse_seed(typed)


def test_printable_text_cannot_steer_a_terminal():
    assert printable("\x1b[2J城堡") == "\\x1b[2J城堡"
