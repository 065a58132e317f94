"""Players' games and progress, through the migration, private links and back-ups."""

from contextlib import closing
from datetime import date

import pytest

from burgundy.game.game import Game
from burgundy.match.again import practice_at
from burgundy.server.host import open_service
from burgundy.tables.live.opening import UNLISTED_TABLES_KEPT, sit_down
from burgundy.tables.live.playing import look
from burgundy.tables.live.seating import resign
from burgundy.tables.modes.own_turn import OwnTurn
from burgundy.tables.notes import Note
from burgundy.tables.people import players
from burgundy.tables.people.visitors import follow_link, identify, private_link
from burgundy.tables.results.days import has_tried
from burgundy.tables.storage.backup import back_up, restore
from burgundy.tables.table import Who
from tests.tables.helpers import ANN, current_player, history, my_tables, name_player, refused, solo
from tests.tables.samples import fill_with_sample, sample_database

# The sample's finished game is Ann's. 小明 has one in play and one on the pad.
# The pad's other game has no name.
_MORE_OF_FORMAT_5 = """
    UPDATE visitors SET settings = '{"name": "Ann"}';
    INSERT INTO visitors VALUES ('damaged', '{"name": ');
    INSERT INTO daily_tries SELECT visitor_id, '2027-01-01', table_id, 1.5 FROM seats
        WHERE name = '小明';
    INSERT INTO daily_tries SELECT visitor_id, '2027-01-02', 'deleted', 2.5 FROM seats
        WHERE name = '小明';
"""


class Stars(Note):
    """A new kind of data, of which the storage has never heard."""

    sort = "stars of a test"

    count: int

    @property
    def rank(self):
        return (self.count,)


def earn(service, player, **stars_by_stage):
    for stage, count in stars_by_stage.items():
        service.notebook(player).keep(stage, Stars(count=count))


def stars(service, visitor):
    return {
        player.name: {
            stage: each.count for stage, each in service.notebook(player).read(Stars).items()
        }
        for player in players.household_of(service, visitor).players
    }


def names_in_history(service, visitor):
    household = players.household_of(service, visitor)
    games = reversed(my_tables(service, visitor, over=True))
    return [household.find(seat.player_id).name for game in games for seat in game.mine]


def test_stored_games_find_their_owners(database_url, tmp_path):
    fill_with_sample(database_url, "0005", tmp_path, _MORE_OF_FORMAT_5)
    with closing(open_service(database_url)) as service:
        visitor = identify(service, "second browser")
        household = players.household_of(service, visitor)
        ann, ming = household.named("Ann"), household.named("小明")
        assert household.current == ann
        assert names_in_history(service, visitor) == ["Ann", "小明", "Ben", "Ann"]
        (running,) = my_tables(service, visitor)
        host, guest = service.store.load(running.id).owners
        assert host.player_id == ming.id
        assert players.household_of(service, guest.visitor_id).find(guest.player_id).name == "Ben"
        tries = [
            has_tried(service, each, date(2027, 1, day)) for each in (ann, ming) for day in (1, 2)
        ]
        assert tries == [False, True, True, False]


@pytest.mark.parametrize(
    ("remembered", "in_a_seat", "names"),
    [
        ("王\u3000小明", "王 小明", ["王\u3000小明"]),
        ("👩\u200d🌾", "👩\u200d🌾", ["👩\u200d🌾"]),
        ("Ann  Lee", "ＡＮＮ lee", ["Ann  Lee"]),
        ("O’Neil", "O'Neil", ["O’Neil"]),
        ("Weiß", "Weiss", ["Weiß", "Weiss"]),
        ("x" * 25, "Ann", ["Ann"]),
        ("\u3164", "Ann", ["Ann"]),
    ],
)
def test_old_names_are_told_apart_as_the_next_release_did(tmp_path, remembered, in_a_seat, names):
    quoted = in_a_seat.replace("'", "''")
    changes = f"""
        UPDATE visitors SET settings = json_object('name', '{remembered}');
        UPDATE seats SET name = '{quoted}';
        DELETE FROM pad_games;
    """
    with closing(open_service(sample_database("0005", tmp_path, changes))) as service:
        household = players.household_of(service, identify(service, "second browser"))
    assert [player.name for player in household.players] == names


def test_a_private_link_joins_namesakes_and_keeps_the_better_progress(any_service):
    service = any_service
    earn(service, current_player(service, "ann"), one=3, two=1)
    resign(service, solo(service), ANN)
    earn(service, players.add(service, "ann", "Cai"), one=1)
    earn(service, name_player(service, "phone", "Ben"), one=2)
    earn(service, players.add(service, "phone", "ANN"), one=2, two=2)
    follow_link(service, "ann", private_link(service, "phone"))
    assert stars(service, "phone") == {
        "Ben": {"one": 2},
        "ANN": {"one": 3, "two": 2},
        "Cai": {"one": 1},
    }
    assert names_in_history(service, "phone") == ["ANN"]
    assert stars(service, "ann") == {None: {}}


def test_a_back_up_keeps_players_and_brings_back_nobody_who_was_merged(
    service, database_url, tmp_path
):
    mum, ann = name_player(service, "ann", "Mum"), players.add(service, "ann", "Ann")
    earn(service, ann, one=1, two=3)
    back_up(service.database, tmp_path / "early.db")
    resign(service, solo(service), ANN)
    earn(service, ann, one=2)
    back_up(service.database, tmp_path / "late.db")
    with closing(open_service(database_url.replace("games.db", "new.db"))) as restored:
        restore(tmp_path / "early.db", restored.database)
        assert current_player(restored, "ann") == ann
        players.merge(restored, "ann", ann.id, mum.id)
        for name in ("late.db", "early.db"):
            restore(tmp_path / name, restored.database)
        assert stars(restored, "ann") == {"Mum": {"one": 2, "two": 3}}
        assert [game.seats[0].player_id for game in history(restored)] == [mum.id]


def test_the_note_of_higher_rank_stays_whatever_the_order_and_the_clock(service, clock):
    player = current_player(service)
    earn(service, player, rising=1, falling=2)
    clock.skip(days=-1)
    earn(service, player, rising=2, falling=1)
    assert stars(service, "ann") == {None: {"rising": 2, "falling": 2}}


def test_puzzle_tables_stand_in_no_list_and_do_not_pile_up(any_service):
    service, player = any_service, current_player(any_service)
    match = practice_at(Game(1, 7).view(0), None)
    oldest, *_, newest = (
        sit_down(service, player, OwnTurn(str(number)), match, resume=False).id
        for number in range(UNLISTED_TABLES_KEPT + 1)
    )
    assert my_tables(service, "ann") == []
    resign(service, newest, ANN)
    assert history(service) == my_tables(service, "ann", over=True) == []
    assert look(service, newest, Who("ben")).seats[0].player_id is None
    with refused("no_table"):
        look(service, oldest, ANN)
