"""The terminal plays the same `Match` as the browser."""

from contextlib import closing

import pytest

from burgundy.game.record.reader import parse_record
from burgundy.server.host import open_service
from burgundy.tables.live.playing import finished_record, use_hint
from burgundy.tables.live.seating import resign
from tests.cli.helpers import last_save, run
from tests.tables.helpers import ANN, play, solo, undo


@pytest.mark.parametrize("mark", ["resigned seat=0 move=1", "resigned", "forfeit seat=0"])
def test_a_game_that_was_given_up_is_over_and_its_file_stays(tmp_path, mark):
    path = tmp_path / "game.txt"
    text = f"players 1\nseed 7\nmark: {mark}\nplay castle2\n"
    path.write_text(text)
    assert "Final scores" in run("play", path, typed="silver\nend\n").output
    assert path.read_text() == text


def test_a_resigned_game_is_not_resumed():
    assert (
        "First place: Ben"
        in run("play", "--seat", "Ann", "--seat", "Ben", typed="1\nresign\n").output
    )
    assert run("play", "--resume").exit_code == 1


def test_a_bot_plays_a_resigned_seat_on_after_a_resume():
    run("play", "--players", "3", "--seed", "7", typed="1\nresign\n")
    assert [mark.kind for mark in last_save().marks] == ["chosen-seed", "resigned", "bot-took-over"]
    run("play", "--resume", typed="1, silver, end\n1, silver, end\n")
    assert last_save().moves.count("end") == 4


def test_the_same_acts_give_the_same_record_at_a_table(tmp_path):
    acts = "play castle2, silver, end\nundo\nhint\nresign\n"
    run("play", "--seat", "Ann", "--seed", "7", "--practice", typed=acts)
    with closing(open_service(tmp_path / "games.db")) as service:
        table_id = solo(service, seed=7, practice=True)
        for move in ("play castle2", "silver", "end"):
            seen = play(service, table_id, ANN, move)
        use_hint(service, table_id, ANN, undo(service, table_id, ANN, seen.version).version)
        resign(service, table_id, ANN)
        assert parse_record(finished_record(service, table_id)) == last_save()


@pytest.mark.parametrize("seat", ["MC", "bot (mc)", "1"])
def test_a_review_finds_a_seat_by_what_its_header_shows(tmp_path, seat):
    path = tmp_path / "game.txt"
    path.write_text('players 2\nseed 7\nseat 0: "Ann"\nseat 1: bot "MC"\n')
    result = run("review", path, "--seat", seat)
    assert result.exit_code == 0
    assert "This game's lesson: Bot (MC)" in result.output


def test_a_save_whose_lines_break_elsewhere_is_still_saved_to(tmp_path):
    path = tmp_path / "game.txt"
    run("play", "--seed", "7", "--save", path, typed="play castle2, silver\n")
    path.write_text(path.read_text().replace("castle2, ", "castle2\n"))
    run("play", path, typed="end\n")
    assert parse_record(path.read_bytes()).moves[-1] == "end"
