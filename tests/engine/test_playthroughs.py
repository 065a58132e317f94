"""Whole games, stored move for move.

After `players` and `seed`, each line is `seat | move | scores after it | legal moves before it`.
In solo the last score is Aaron's. The last line lists the winning seats.
"""

from pathlib import Path

import pytest

from burgundy import Game
from tests.engine.helpers import legal, totals
from tests.engine.rule_book import RuleBook

PLAYTHROUGHS = sorted(Path(__file__).with_name("playthroughs").glob("*.txt"))


def read(path):
    players, seed, *moves, winners = path.read_text("utf-8").splitlines()
    game = Game(int(players.split()[1]), int(seed.split()[1]))
    winning_seats = [int(word) for word in winners.split() if word.isdigit()]
    return game, [line.split(" | ") for line in moves], winning_seats


def test_there_are_playthroughs_for_every_player_count():
    assert {read(path)[0].players for path in PLAYTHROUGHS} == {1, 2, 3, 4}


@pytest.mark.parametrize("path", PLAYTHROUGHS, ids=lambda path: path.stem)
def test_the_engine_follows_a_playthrough(path):
    game, lines, winners = read(path)
    for seat, move, scores, legal_moves in lines:
        assert game.to_move == int(seat)
        assert legal(game) == legal_moves.split(", ")
        game.play(move)
        assert totals(game) == [int(score) for score in scores.split()]
    assert game.over
    assert list(game.winners) == winners


@pytest.mark.parametrize("path", PLAYTHROUGHS, ids=lambda path: path.stem)
def test_the_plain_rule_book_follows_it_too(path):
    game, lines, winners = read(path)
    book = RuleBook(game.players, game.seed, game.edition.to_dict(), game.options)
    for _, move, _, legal_moves in lines:
        assert book.legal == legal_moves.split(", ")
        book.play(move)
    assert book.winners() == winners
