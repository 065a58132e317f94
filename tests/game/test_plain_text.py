"""Text as people save and type it."""

import codecs

import pytest

from burgundy.game.errors import BurgundyError
from burgundy.game.plain_text import (
    check_decoded,
    decode,
    fold,
    parse_seed,
    player_name,
    printable,
    split_lines,
)

CHINESE = "seat 0: 許功蓋\r\nseed: 7"


@pytest.mark.parametrize(
    "saved",
    [
        CHINESE.encode("utf-8"),
        CHINESE.encode("utf-8-sig"),
        codecs.BOM_UTF16_LE + CHINESE.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + CHINESE.encode("utf-16-be"),
        CHINESE.encode("utf-16-le"),
        CHINESE.encode("utf-16-be"),
        CHINESE.encode("utf-32"),
        CHINESE.encode("cp950"),
        CHINESE.encode("cp950") + b"\x1a",
        "\ufeff" + CHINESE,
    ],
)
def test_every_encoding_that_windows_saves_reads_the_same(saved):
    assert decode(saved) == CHINESE


@pytest.mark.parametrize(
    "name", ["Renée", "Émile", "José", "Jürgen", "Zoë", "Françoise", "D´Arcy", "“Conceição”"]
)
def test_western_ansi_is_not_mistaken_for_big5(name):
    assert decode(f"seat 0: {name}\r\n".encode("cp1252")) == f"seat 0: {name}\r\n"


@pytest.mark.parametrize("name", ["媽媽", "爸爸", "小明Ken", "Amy寶貝", "陳小淼", "「Ａmy」"])
def test_big5_is_not_mistaken_for_western_ansi(name):
    assert decode(f"seat 0: {name}\r\n".encode("cp950")) == f"seat 0: {name}\r\n"


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("小明", "gbk"),
        ("妈妈", "gbk"),
        ("Amy宝贝", "gbk"),
        ("たろう", "shift_jis"),
        ("민수", "euc_kr"),
        ("Мама", "cp1251"),
        ("Małgorzata", "cp1250"),
        ("龍", "cp950"),  # These bytes are "Às" in Windows-1252,
        ("Ángel", "cp1252"),  # and these begin with an everyday character in Big5.
        ("Amy淼", "cp950"),
    ],
)
def test_an_encoding_that_is_in_doubt_is_never_guessed(name, encoding):
    with pytest.raises(BurgundyError, match="Save the file as UTF-8"):
        check_decoded(decode(f'seat 0: "{name}"\r\n'.encode(encoding)))


def test_a_last_letter_is_not_taken_for_half_a_character():
    assert decode("seat 0: José".encode("cp1252")) == "seat 0: José"


def test_a_picture_is_not_text():
    with pytest.raises(UnicodeError):
        decode(b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x00\x01")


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
