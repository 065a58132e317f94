"""`burgundy replay` and `burgundy edition`."""

import re
from dataclasses import replace

import pytest

from burgundy import Edition
from burgundy.game.record.marks import Mark
from burgundy.game.record.record import Seat
from burgundy.game.record.writer import write_record
from tests.cli.helpers import run
from tests.engine.helpers import game_of, random_game, record_of, totals


@pytest.fixture
def record():
    return record_of(random_game(2, seed=1), [Seat("[red]媽媽"), Seat(bot="mybot.py:MyBot")])


@pytest.fixture
def path(record, tmp_path):
    (tmp_path / "game.txt").write_bytes(write_record(record).encode("utf-16"))
    return tmp_path / "game.txt"


def test_a_replay_tells_every_move_and_the_result(record, path):
    output = run("replay", path).output
    numbered = re.findall(r"^ *\d+ ([a-z].*?)  +\S", output, re.MULTILINE)
    assert tuple(numbered) == record.moves
    assert re.search(r"Total +{} +{}".format(*totals(game_of(record))), output)
    assert "[red]媽媽 played" in output
    assert " won with " in output


def test_a_replay_stops_at_a_move(path):
    assert "not over after 5 moves" in run("replay", path, "--move", 5).output
    assert "must be a whole number from 0 to" in run("replay", path, "--move", 9999).stderr


def test_a_replay_steps_turn_by_turn_until_told_to_skip(path):
    output = run("replay", path, "--step", "--lang", "zh-TW", typed="\n\nq\n").output
    assert output.count("展示區  ") == 3 + 1


def test_whoever_resigned_is_not_called_the_winner(record, path):
    resigned = Mark("resigned", seat=game_of(record).winners[0], move=3)
    path.write_text(write_record(replace(record, marks=(resigned,))), "utf-8")
    output = run("replay", path).output
    assert ("Gave up" in output, " won " in output) == (True, False)


def test_a_record_never_makes_the_terminal_load_a_bot_s_file(path):
    assert "mybot.py:MyBot plays in this game. Say where" in run("play", path, "--from", 3).stderr


@pytest.mark.parametrize("command", ["replay", "play", "review"])
def test_a_wrong_file_gets_one_sentence(command, path, tmp_path):
    path.write_bytes(path.read_bytes()[:500])
    for file, cause in [
        (path, "紀錄不完整"),
        (tmp_path, "game.txt: " if command == "review" else "這是資料夾"),
        (tmp_path / "no", "找不到"),
    ]:
        result = run(command, file, "--lang", "zh-TW")
        assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
        assert cause in result.stderr


def test_an_edition_is_exported_corrected_and_checked(tmp_path):
    box = tmp_path / "box.toml"
    assert Edition.from_toml(run("edition", "export").stdout).is_shipped
    run("edition", "export", box)
    assert "the standard ones" in run("edition", "check", box).output
    box.write_text(box.read_text().replace("mine = 4", "mine = 5"))
    assert "triple_points.mine = 5 (standard: 4)" in run("edition", "check", box).output
    assert run("edition", "export", box).exit_code == 1
    box.write_text(box.read_text().replace("mine = 5", "mine = 500"))
    result = run("edition", "check", box)
    assert result.exit_code == 1
    assert "triple_points.mine: must be a whole number from 0 to 99, not 500." in result.stderr


def test_help_and_version():
    assert all(command in run("--help").output for command in ("play", "replay", "serve"))
    assert re.fullmatch(r"burgundy \d+\.\d+\.\d+\n", run("--version").output)
