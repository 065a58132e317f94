"""Players' games and progress, through the migration, private links and back-ups."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date

from burgundy.tables.daily import daily_try
from burgundy.tables.listing import my_tables
from pydantic import BaseModel
from sqlalchemy import MetaData, create_engine, insert, select

from burgundy.game.setup import Setup
from burgundy.match.match import Match, MatchSeat
from burgundy.server.host import open_service
from burgundy.tables import players, progress
from burgundy.tables.live.opening import PUZZLE_TABLES_KEPT, host_match
from burgundy.tables.live.playing import look
from burgundy.tables.live.seating import resign
from burgundy.tables.people.visitors import follow_link, identify, private_link
from burgundy.tables.results.history import results_of
from burgundy.tables.storage.backup import back_up, restore
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.location import locate
from burgundy.tables.storage.migrate import MIGRATIONS, migrate
from burgundy.tables.table import Who
from tests.tables.helpers import ANN, play_turn, refused, solo
from tests.tables.test_migrations import SAMPLES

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


class Stars(BaseModel):
    count: int


def earn(service, player, **stars_by_stage):
    for stage, count in stars_by_stage.items():
        progress.keep(service, player, "stage", stage, Stars(count=count), rank=count)


def stars(service, visitor):
    return {
        player.name: {
            stage: each.count
            for stage, each in progress.read(service, player, "stage", Stars).items()
        }
        for player in players.household_of(service, visitor).players
    }


def names_in_history(service, visitor):
    household = players.household_of(service, visitor)
    return [household.find(game.player_id).name for game in results_of(service, visitor)]


def name_first_player(service, visitor, name):
    return players.change(service, visitor, players.current_player(service, visitor).id, name)[1]


def fill_with_format_5(database_url, folder):
    """The sample's rows, in either kind of database."""
    with closing(sqlite3.connect(folder / "sample.db")) as sample:
        sample.executescript((SAMPLES / "format-0005.sql").read_text("utf-8") + _MORE_OF_FORMAT_5)
    later = shutil.ignore_patterns("000[6-9]*", "00[1-9]*")
    migrations = shutil.copytree(MIGRATIONS, folder / "migrations", ignore=later)
    source, schema = create_engine(f"sqlite:///{folder / 'sample.db'}"), MetaData()
    schema.reflect(source)
    with closing(Database(locate(database_url))) as database, source.connect() as reader:
        migrate(database, migrations)
        with database.writing() as writer:
            for table in schema.sorted_tables:
                if table.name != "alembic_version":
                    writer.execute(insert(table), reader.execute(select(table)).mappings().all())
    source.dispose()


def test_stored_games_find_their_owners(database_url, tmp_path):
    fill_with_format_5(database_url, tmp_path)
    with closing(open_service(database_url)) as service:
        visitor = identify(service, "second browser")
        household = players.household_of(service, visitor)
        ann, ming = household.named("Ann"), household.named("小明")
        assert household.current == ann
        assert names_in_history(service, visitor) == ["Ann", "小明", "Ben", "Ann"]
        (running,) = my_tables(service, visitor)
        table = service.store.load(running.id)
        guest = players.player_at(service, table, 1)
        assert players.player_at(service, table, 0) == ming
        assert (guest.name, guest.visitor_id) == ("Ben", table.owners[1].visitor_id)
        tries = [
            daily_try(service, each, date(2027, 1, day)) for each in (ann, ming) for day in (1, 2)
        ]
        assert tries == [None, "deleted", running.id, None]


def test_a_private_link_joins_namesakes_and_keeps_the_better_progress(any_service):
    service = any_service
    earn(service, players.current_player(service, "ann"), one=3, two=1)
    resign(service, solo(service), ANN)
    earn(service, players.add(service, "ann", "Cai"), one=1)
    earn(service, name_first_player(service, "phone", "Ben"), one=2)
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
    mum, ann = name_first_player(service, "ann", "Mum"), players.add(service, "ann", "Ann")
    earn(service, ann, one=1, two=3)
    back_up(service.database, tmp_path / "early.db")
    resign(service, solo(service), ANN)
    earn(service, ann, one=2)
    back_up(service.database, tmp_path / "late.db")
    with closing(Database(locate(database_url.replace("games.db", "new.db")))) as database:
        restore(tmp_path / "early.db", database)
    with closing(open_service(database_url.replace("games.db", "new.db"))) as restored:
        assert players.current_player(restored, "ann") == ann
        players.merge(restored, "ann", ann.id, mum.id)
        for name in ("late.db", "early.db"):
            restore(tmp_path / name, restored.database)
        assert stars(restored, "ann") == {"Mum": {"one": 2, "two": 3}}
        assert [game.player_id for game in results_of(restored, "ann")] == [mum.id]


def test_progress_keeps_the_higher_rank_and_then_the_later_whatever_the_clock(service, monkeypatch):
    player = players.current_player(service, "ann")
    progress.keep(service, player, "stage", "later", Stars(count=3))
    monkeypatch.setattr("time.time", lambda: 1.0)
    progress.keep(service, player, "stage", "later", Stars(count=1))
    for count in (2, 1):
        earn(service, player, better=count)
    assert stars(service, "ann") == {None: {"later": 1, "better": 2}}


def test_puzzle_tables_stand_in_no_list_and_do_not_pile_up(any_service):
    service, ended = any_service, []
    service.store.when_over.append(lambda table: ended.append(table.errand))
    match = Match.deal(Setup.new(1, 7), [MatchSeat()])
    oldest, *_, newest = (
        host_match(service, "ann", match, "puzzle", errand=f"puzzle:{number}").table.id
        for number in range(PUZZLE_TABLES_KEPT + 1)
    )
    play_turn(service, newest)
    assert my_tables(service, "ann") == ended == []
    resign(service, newest, ANN)
    assert (results_of(service, "ann"), ended) == ([], [f"puzzle:{PUZZLE_TABLES_KEPT}"])
    assert look(service, newest, Who("ben")).seats[0].player_id is None
    with refused("no_table"):
        look(service, oldest, ANN)
