"""The engine and the plain rule book both follow every stored game."""

import pytest

from tests.engine.helpers import legal, totals
from tests.engine.rule_book import RuleBook
from tests.engine.stored_games import PLAYTHROUGHS, read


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
