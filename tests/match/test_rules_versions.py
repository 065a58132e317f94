"""A second version of the rules, which exists only here: in it, an action may be declined."""

import pickle
from contextlib import closing

import pytest

from burgundy import Game, IllegalMove, Options, RecordError
from burgundy.ai.coach import ai_result
from burgundy.engine.decisions import set_of
from burgundy.engine.rulings import RULES
from burgundy.engine.state import Decision, Rulings
from burgundy.game.record.reader import parse_record
from burgundy.server.host import open_service
from burgundy.tables.live.again import import_record, keep_playing, play_from
from burgundy.tables.live.playing import finished_record
from burgundy.tables.live.rematches import rematch
from tests.tables.helpers import ANN, current_player, play, play_out, solo

DECLINED = "players 1\nseed 7\nplay castle2, skip"
EARLY_LOSS = Options(aaron_piles=(15, 15, 3, 3, 3))


@pytest.fixture
def release_version_2(monkeypatch):
    second = Rulings(may_decline=RULES[1].may_decline | set_of(Decision.ACTION))
    return lambda: monkeypatch.setitem(RULES, 2, second)


def rules_in_force(game):
    """Found by playing, not by asking."""
    game = game.copy()
    game.play(next(move for move in game.legal_moves() if move.verb == "play"))
    return 2 if "skip" in game.legal_moves() else 1


def test_a_record_goes_on_by_its_own_version(release_version_2):
    old = Game(1, 7).to_record()
    release_version_2()
    new = Game(1, 7).to_record()
    for text, version in ((old, 1), (new, 2), ("players 1\nseed 7", 1)):
        game = Game.from_record(text)
        assert f"rules: {version}" in game.to_record()
        derived = (game, game.rewound(0), game.view(0).sample(1), pickle.loads(pickle.dumps(game)))
        assert {rules_in_force(each) for each in derived} == {version}
        assert rules_in_force(ai_result(game).game.rewound(0)) == version
    assert Game.from_record(f"rules 2\n{DECLINED}").moves[-1] == "skip"
    with pytest.raises(RecordError, match="Line 3"):
        Game.from_record(DECLINED)


def test_a_record_of_a_later_version_is_refused():
    with pytest.raises(RecordError, match="newer release"):
        Game.from_record(f"rules 2\n{DECLINED}")


def test_stored_tables_go_on_by_their_own_version(tmp_path, release_version_2):
    with closing(open_service(tmp_path / "games.db")) as service:
        old = solo(service, seed=7)
        release_version_2()
        new = solo(service, seed=7)
    with closing(open_service(tmp_path / "games.db")) as service:
        for table_id in (old, new):
            play(service, table_id, ANN, "play castle2")
        assert play(service, new, ANN, "skip").moves[-1] == "skip"
        with pytest.raises(IllegalMove):
            play(service, old, ANN, "skip")


def test_practice_keeps_the_old_version_and_a_rematch_takes_the_new(tmp_path, release_version_2):
    with closing(open_service(tmp_path / "games.db")) as service:
        lost = solo(service, seed=1, options=EARLY_LOSS)
        play_out(service, lost)
        release_version_2()
        imported = import_record(service, "ann", parse_record(finished_record(service, lost))).id
        ann = current_player(service)
        tables = [
            play_from(service, lost, ann, 0),
            play_from(service, imported, ann, 3),
            keep_playing(service, lost, ann),
            rematch(service, lost, ANN),
        ]
        service.store.memory.clear()
        games = [service.store.load(table.id).match.game for table in tables]
        assert [rules_in_force(game) for game in games] == [1, 1, 1, 2]
