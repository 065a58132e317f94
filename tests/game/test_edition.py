"""Edition files: exported, corrected by hand, and wrong."""

import pytest

from burgundy import Edition, EditionError, Game
from burgundy.game.edition.toml_text import MAX_EDITION_BYTES
from tests.engine.helpers import play, position, totals
from tests.game.helpers import FULL_WIDTH, english_in_chinese

STANDARD = Edition.standard().to_toml()


def refusal_of(content):
    with pytest.raises(EditionError) as refusal:
        Edition.from_toml(content)
    assert english_in_chinese(refusal.value) == []
    return refusal.value


def changed(old, new):
    assert old in STANDARD
    return STANDARD.replace(old, new, 1)


def test_the_standard_edition_has_the_published_counts():
    edition = Edition.standard()
    assert sum(map(len, edition.action_cards)) == 114
    assert (sum(map(len, edition.goods)), sum(edition.animals)) == (18, 20)


def test_an_exported_edition_reads_back_as_the_shipped_one():
    assert Edition.from_toml(STANDARD) == Edition.standard()
    assert Edition.from_toml(STANDARD).is_shipped


def test_the_exported_standard_says_which_numbers_are_unconfirmed():
    comments = [line for line in STANDARD.splitlines() if line.startswith("#")]
    assert any("unconfirmed" in comment for comment in comments)


def test_a_corrected_number_is_played_with():
    edition = Edition.from_toml(changed("mine = 4", "mine = 7"))
    game = position(edition=edition, hand="ship3", projects="mine3", estate="mine1 mine2")
    assert totals(play(game, "play ship3", "build mine3"))[0] == 7 + 1
    assert not edition.is_shipped


def test_the_order_of_dice_in_the_file_does_not_change_the_deal():
    edition = Edition.from_toml(changed("church = [1, 2, 3]", "church = [3, 1, 2]"))
    assert Game(2, 7, edition=edition).view(0).to_dict() == Game(2, 7).view(0).to_dict()


@pytest.mark.parametrize(
    "mangle",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode("utf-16"),
        lambda text: ("# 我的盒子\n" + text).encode("cp950"),
        lambda text: f"```toml\n{text}```",
        lambda text: text.upper().replace("STANDARD", "standard"),
        lambda text: text.translate(FULL_WIDTH).replace("ｓｔａｎｄａｒｄ－１", "standard-1"),
        lambda text: text.replace(" ", "\u00a0").replace(",", "、"),
        lambda text: text.replace('"standard-1"', "“standard-1”"),
    ],
)
def test_how_it_was_typed_or_saved_makes_no_difference(mangle):
    assert Edition.from_toml(mangle(STANDARD)) == Edition.standard()


@pytest.mark.parametrize(
    "name", ["我的盒子（二刷）", 'A "B" \\ #1 = x', "Ｂox 🐷", "a.b" * 20, "{ “x” `"]
)
def test_the_name_stays_as_written(name):
    edition = Edition.from_dict(Edition.standard().to_dict() | {"name": name})
    assert Edition.from_toml(edition.to_toml()).name == name
    assert Game.from_record(Game(1, 7, edition=edition).to_record()).edition == edition


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ('"我的\u3000盒子"', "我的 盒子"),
        ('"Red\u00a0Box"  # mine', "Red Box"),
        ("“Dad’s Box”", "Dad’s Box"),
        ('"Dad\'s “Red” Box"', "Dad's “Red” Box"),
        ("'C:\\Box #2'", "C:\\Box #2"),
        ("「Red Box」", "Red Box"),
    ],
)
def test_a_name_may_have_any_pair_of_quotes_and_any_space(written, name):
    assert Edition.from_toml(changed('"standard-1"', written)).name == name


@pytest.mark.parametrize(
    "written", ['"Red Box”', "'Dad's Box'", '“Red Box"', '"Red" Box', "Red Box", '"Red', "「Red”"]
)
def test_a_name_in_unlike_quotes_is_refused(written):
    error = refusal_of(changed('"standard-1"', written))
    assert (error.params["line"], error.params["cause"]["code"]) == (3, "edition_name_quotes")


def test_a_name_in_an_unknown_encoding_is_refused_but_a_comment_is_not():
    error = refusal_of(changed("standard-1", "小明").encode("gbk"))
    assert (error.params["line"], error.params["cause"]["code"]) == (3, "unknown_encoding")
    assert Edition.from_toml(f"# 小明\n{STANDARD}".encode("gbk")).is_shipped


@pytest.mark.parametrize(
    ("old", "new", "key", "code"),
    [
        ("mine = 4", "mine = 100", "triple_points.mine", "bad_number"),
        ("mine = 4", "mine = -1", "triple_points.mine", "bad_number"),
        ("mine = 4", "mine = 4.5", "triple_points.mine", "bad_number"),
        ("mine = 4", "mine = true", "triple_points.mine", "bad_number"),
        ("mine = 4", 'mine = "4"', "triple_points.mine", "bad_number"),
        ("mine = 4", "", "triple_points.mine", "missing_key"),
        ("mine = 4", "mines = 4", "triple_points.mines", "unknown_key"),
        ("[goods]", "[wares]", "wares", "unknown_key"),
        ("bank = [4, 5, 6]", "bank = [4, 5, 7]", "action_cards.bank", "bad_number"),
        ("bank = [4, 5, 6]", "bank = [0]", "action_cards.bank", "bad_number"),
        ("bank = [4, 5, 6]", "bank = 3", "action_cards.bank", "not_list"),
        ("bank = [4, 5, 6]", f"bank = {[4] * 130}", "action_cards", "bad_count"),
        ("dark = [1,", "dark = [10,", "goods.dark", "bad_number"),
        ("dark = [1,", "dark = [" + "1," * 44, "goods", "bad_count"),
        ("cow = 5", "cow = 46", "animals", "bad_count"),
        ("{ points = 3 }", "{ points = 100 }", "round_bonuses.A[1].points", "bad_number"),
        ("{ points = 3 }", "{ gold = 3 }", "round_bonuses.A[1].gold", "unknown_key"),
        ("{ points = 3 }", "{ points = 0 }", "round_bonuses.A[1]", "empty_bonus"),
        ("{ points = 3 }", "{ goods = 2 }", "round_bonuses.A[2]", "twin_bonus"),
        ("{ points = 3 }", "3", "round_bonuses.A[1]", "not_table"),
        ("E = [", "F = [", "round_bonuses.F", "unknown_key"),
        ('"standard-1"', '""', "name", "bad_name"),
        ('"standard-1"', '"\\u001b[2J"', "name", "bad_character"),
    ],
)
def test_a_wrong_file_gets_the_key_and_the_reason(old, new, key, code):
    error = refusal_of(changed(old, new))
    assert (error.params["key"], error.code) == (key, f"edition_{code}")
    assert str(error).startswith(f"{key}: ")


@pytest.mark.parametrize(
    ("new", "cause"),
    [
        ("mine 4", "unreadable"),
        ("mine = four", "unreadable"),
        ("mine = [4, 5", "unreadable"),
        ("Castle = 4", "repeats"),
        ("[triple_points]", "repeats"),
        ("mine = " + "9" * 5000, "unreadable"),
        ("mine = " + "[" * 5000, "unreadable"),
        ("a." * 5000, "unreadable"),
    ],
    ids=lambda text: text[:12],
)
def test_broken_toml_gets_its_line(new, cause):
    error = refusal_of(changed("mine = 4", new))
    line = STANDARD.splitlines().index("mine = 4") + 1
    assert (error.code, error.params["line"]) == ("edition_syntax", line)
    assert error.params["cause"]["code"] == f"edition_{cause}"


def test_the_size_limit_is_exact(tmp_path):
    largest = STANDARD.ljust(MAX_EDITION_BYTES, "\n")
    assert Edition.from_toml(largest).is_shipped
    assert refusal_of(largest + "\n").code == "edition_too_large"
    (tmp_path / "big.toml").write_bytes(largest.encode() * 2)
    with pytest.raises(EditionError, match="64 KiB"):
        Edition.load(tmp_path / "big.toml")
