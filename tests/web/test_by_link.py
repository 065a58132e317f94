"""Taking turns through links, between browsers that share nothing."""

import json
import re
from dataclasses import replace

import pytest

from burgundy import Game, HeadStart, Options, View
from burgundy.game.code.packing import from_code, to_code
from burgundy.game.record.marks import Mark
from burgundy.game.record.writer import write_record
from burgundy.tables.errors import Invalid
from burgundy.tables.live.by_link import open_by_link
from burgundy.tables.table import SeatPlan
from burgundy.web.editor.opening import POSITION_LINKS
from burgundy.web.far_link import far_link
from burgundy.web.modes.challenge import CHALLENGE_LINKS
from burgundy.web.site import Site
from tests.core.devices import STRONG, WEAK, Clock, Device, Refused
from tests.web.helpers import eventually, open_app

AMY, BEN, CY = SeatPlan("Amy"), SeatPlan("Ben", open=True), SeatPlan("Cy", open=True)


class Chatter(Device):
    def __init__(self, running, name=""):
        super().__init__(running, name)

    def begin(self, *plans, **setup):
        player = self.notebook.player
        return open_by_link(self.service, player, plans or (AMY, BEN), **setup).id

    def open(self, text, answer=None, **more):
        return self.post("/web/open", text=text, answer=answer, **more)

    def enter(self, text, answer=None, **more):
        """The id of the table that a link leads to."""
        return re.match(r"/tables/([\w-]+)", self.open(text, answer, **more)["url"])[1]

    def correspondence(self, table_id):
        return json.loads(self.get(f"/web/tables/{table_id}/link"))

    def letter(self, table_id):
        return self.correspondence(table_id)["letter"]

    def take_turn(self, table_id, level=WEAK):
        """Play until it is somebody else's turn, and send the message."""
        while True:
            eventually(lambda: not self.table(table_id).bot_to_move)
            if letter := self.letter(table_id):
                self.act(table_id, "link/sent", version=self.table(table_id).version)
                return letter["message"]
            self.play_on(table_id, level, to_the_end=False)

    def moves(self, table_id):
        return self.table(table_id).match.game.moves


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    site = Site(site_url="https://games.example/burgundy")
    with open_app(tmp_path_factory.mktemp("server"), site, clock=Clock()) as client:
        yield client


@pytest.fixture
def amy(running):
    return Chatter(running, "Amy")


@pytest.fixture
def ben(running):
    return Chatter(running, "Ben")


def play_out(amy, ben):
    """A short game that Amy wins. Gives their tables, and every message."""
    hers = amy.begin(options=Options(rounds=3))
    chat = [amy.take_turn(hers, STRONG)]
    his = ben.enter(chat[-1], "seat:1")
    while not amy.table(hers).over or not ben.table(his).over:
        for player, table_id, level in ((ben, his, WEAK), (amy, hers, STRONG)):
            assert player.enter(chat[-1]) == table_id
            chat.append(player.take_turn(table_id, level))
    return hers, his, chat


@pytest.mark.parametrize(
    ("site", "start"),
    [
        (Site(), ""),
        (Site(network_url="http://192.168.1.5:8000", public_url="http://den.local"), ""),
        (Site(public_url="https://den.example/games"), "https://den.example/games/open#"),
        (Site(site_url="https://s.example"), "https://s.example/?openExternalBrowser=1#/open?c="),
        (
            Site(public_url="https://s.example/b/app", in_browser=True),
            "https://s.example/b/?openExternalBrowser=1#/open?c=",
        ),
    ],
)
def test_a_link_leads_only_where_someone_far_away_can_follow(site, start):
    code = Game(2, seed=1).to_code()
    assert far_link(site, from_code(code)) == start + code


def test_released_links_open(amy):
    position = POSITION_LINKS.path_of(Game(1, seed=7).view(0).to_position())
    challenge = CHALLENGE_LINKS.path_of("players: 1\nseed: 7\nmark: to-beat 31 seat=0")
    for path in (position, challenge):
        assert amy.open(f"Look (https://other.example/#{path})!") == {"url": path}
    with pytest.raises(Refused, match="no_code"):
        amy.open("Your turn!")


def test_a_turn_is_sent_with_what_was_done_and_who_is_next(amy):
    table_id = amy.begin(seed=7)
    assert amy.letter(table_id) is None
    card = amy.table(table_id).match.game.legal_moves()[0]
    for move in (card, "silver", "end"):
        amy.act_in_turn(table_id, "moves", move=move)
    letter = amy.letter(table_id)
    assert letter["message"].splitlines() == [
        "Amy took silver.",
        "Your turn, Ben! Round A. Amy: 1, Ben: 0.",
        letter["link"],
    ]
    assert (letter["label"], len(letter["notes"])) == ("Send to Ben", 1)
    assert amy.games()[table_id].status == "Not sent yet"
    assert "Your turn is not sent yet" in amy.get("/")
    amy.take_turn(table_id)
    assert "not sent yet" not in amy.get("/").lower()
    assert "Heard from Ben?" in amy.get("/")
    again = amy.letter(table_id)
    assert (again["label"], again["link"], again["notes"]) == ("Send again", letter["link"], [])
    assert "Ben" in amy.games()[table_id].status


def test_a_whole_game_needs_no_browser_to_remember_it(running, amy):
    plans = [AMY, SeatPlan(bot="easy"), SeatPlan(open=True)]
    options = Options(head_starts=(HeadStart(), HeadStart(), HeadStart(points=2)), rounds=3)
    message = amy.take_turn(amy.begin(*plans, options=options))
    trust_told = 0
    while not Game.from_code(message).over:
        stranger = Chatter(running)
        question = stranger.open(message)
        assert not stranger.games()
        trust_told += bool(question["note"])
        table_id = stranger.enter(message, question["answers"][0]["value"], name="Ben")
        assert stranger.state(table_id)["table"]["decision"]
        message = stranger.take_turn(table_id)
    record = from_code(message)
    assert [seat.name or seat.bot for seat in record.seats] == ["Amy", "easy", "Ben"]
    assert (record.setup.options, trust_told) == (options, 1)


def test_my_own_link_shows_me_no_other_hand(running, amy):
    table_id = amy.begin()
    message = amy.take_turn(table_id)
    assert amy.open(message) == {"url": f"/tables/{table_id}"}
    in_the_chat = Chatter(running)
    labels = [answer["label"] for answer in in_the_chat.open(message)["answers"]]
    assert labels == ["I am Ben: play my turn", "I am Amy"]
    for device, shown in ((amy, table_id), (in_the_chat, in_the_chat.enter(message, "seat:0"))):
        hers, his = device.state(shown)["table"]["players"]
        assert hers["hand"] and not his["hand"]


def test_a_known_game_is_caught_up_and_an_old_link_changes_nothing(amy, ben):
    hers = amy.begin()
    first = amy.take_turn(hers)
    his = ben.enter(first, "seat:1")
    reply = ben.take_turn(his)
    assert amy.open(reply) == {"url": f"/tables/{hers}?link=news"}
    assert amy.correspondence(hers)["news"] == reply.splitlines()[:1]
    assert [row.status for row in amy.games().values()] == ["Your turn"]
    amy.act_in_turn(hers, "moves", move=amy.table(hers).match.game.legal_moves()[0])
    before = amy.table(hers)
    assert amy.open(first) == {"url": f"/tables/{hers}?link=old"}
    assert amy.open(reply) == {"url": f"/tables/{hers}"}
    assert amy.table(hers) == before


def test_the_page_begins_where_its_player_left_the_table(amy, ben):
    hers = amy.begin()
    reply = ben.take_turn(ben.enter(amy.take_turn(hers), "seat:1"))
    left = amy.state(hers)
    amy.enter(reply)
    page = amy.get(f"/tables/{hers}", link="news")
    shown = json.loads(re.search(r'id="state"[^>]*>(.*?)</script>', page, re.DOTALL)[1])
    assert shown["table"]["log"] == left["table"]["log"]
    assert shown["revision"] < amy.state(hers)["revision"]


def test_a_turn_that_was_played_twice_is_the_players_choice(running, amy, ben):
    hers = amy.begin(seed=7)
    first = amy.take_turn(hers)
    elsewhere = Chatter(running)
    one = ben.take_turn(ben.enter(first, "seat:1"), WEAK)
    other = elsewhere.take_turn(elsewhere.enter(first, "seat:1"), STRONG)
    amy.enter(one)
    where, here, there = amy.open(other)["lines"]
    assert where == "In round A, turn 1, Ben played differently."
    assert here.partition(":")[2] != there.partition(":")[2]
    assert amy.enter(other, "keep") == hers
    assert amy.moves(hers) == Game.from_code(one).moves
    assert amy.enter(other, "follow") == hers
    assert amy.moves(hers) == Game.from_code(other).moves


def test_nothing_replays_or_analyses_it_while_it_is_in_play(amy, ben):
    hers = amy.begin()
    with pytest.raises(Refused, match="hints_off"):
        amy.act_in_turn(hers, "hint")
    message = amy.take_turn(hers)
    for page in ("replay", "review"):
        assert amy.client.get(f"/tables/{hers}/{page}").status_code == 409
    with pytest.raises(Refused, match="link_in_play"):
        ben.bring(write_record(from_code(message)))
    with pytest.raises(Refused, match="only_watching"):
        ben.correspondence(hers)
    assert "answers" in ben.open(message, "look")
    with pytest.raises(Refused, match="not_by_link"):
        amy.correspondence(amy.new_game())


def test_the_end_counts_once_for_each_and_a_rematch_is_one_game(running, amy, ben):
    hers, his, chat = play_out(amy, ben)
    for message in (chat[-1], chat[3], chat[-1]):
        assert (amy.enter(message), ben.enter(message)) == (hers, his)
    assert (amy.history()["all"], ben.history()["all"]) == ((1, 1), (0, 1))
    amy.act(hers, "remove")
    hers = amy.enter(chat[-1], "seat:0")
    assert amy.history()["all"] == (1, 1)
    assert Chatter(running).open(chat[-1])["answers"][-1]["value"] == "look"

    her_next, his_next = amy.act(hers, "rematch")["id"], ben.act(his, "rematch")["id"]
    assert amy.act(hers, "rematch")["id"] == her_next
    assert amy.letter(her_next)["label"] == "Send to Ben"
    assert amy.enter(ben.take_turn(his_next)) == her_next
    assert amy.table(her_next).match.setup == replace(
        amy.table(hers).match.setup, origin=ben.table(his_next).match.setup.seed
    )
    assert amy.state(her_next)["table"]["decision"]
    practice = amy.act(hers, "play-from", move_count=0)["id"]
    assert "By link" not in amy.tags(practice)


def test_a_challenge_from_the_game_brings_its_end_to_the_other_player(running, amy, ben):
    hers = amy.begin(options=Options(rounds=3))
    his = ben.enter(amy.take_turn(hers), "seat:1")
    game = amy.table(hers).match.game.copy()
    while not game.over:
        game.play(game.legal_moves()[0])
    record = amy.table(hers).match.to_record()
    marks = (*record.marks, Mark("practice"), Mark("shown", 0))
    challenge = to_code(replace(record, moves=game.moves, marks=marks))
    assert ben.enter(challenge) == his
    assert ben.history()["all"][1] == 1
    assert Chatter(running).open(challenge)["url"].startswith("/challenge")


def test_copies_from_two_browsers_are_one_game_in_a_file(running, amy, ben):
    hers = amy.begin()
    reply = ben.take_turn(ben.enter(amy.take_turn(hers), "seat:1"))
    safari, laptop = Chatter(running), Chatter(running, "Amy")
    later = safari.take_turn(safari.enter(reply, "seat:0"))
    assert amy.add_file(safari.save_file()) == laptop.add_file(amy.save_file()) == 1
    assert list(amy.games()) == [hers]
    assert amy.moves(hers) == Game.from_code(later).moves
    (carried,) = laptop.games()
    assert not laptop.table(carried).shared


def test_giving_up_reaches_someone_who_has_played_on(amy, ben):
    hers = amy.begin()
    his = ben.enter(amy.take_turn(hers), "seat:1")
    crossing = ben.take_turn(his)
    amy.act(hers, "resign")
    assert amy.enter(crossing) == hers
    letter = amy.letter(hers)
    assert (letter["label"], letter["is_sent"]) == ("Send the result", False)
    assert "Amy gave up." in letter["message"]
    assert ben.enter(letter["message"]) == his
    assert (amy.history()["all"], ben.history()["all"]) == ((0, 1), (1, 1))


def test_a_bot_plays_on_for_one_of_three_who_gives_up(running, amy, ben):
    hers, cy = amy.begin(AMY, BEN, CY), Chatter(running)
    his = ben.enter(amy.take_turn(hers), "seat:1")
    ben.act(his, "resign")
    message = ben.take_turn(his)
    amy.enter(cy.take_turn(cy.enter(message, "seat:2")))
    assert "Your turn, Cy!" in amy.take_turn(hers)


def test_the_seat_goes_to_whoever_has_the_device(running, amy):
    message = amy.take_turn(amy.begin(AMY, SeatPlan("Darling", open=True)))
    ben, newcomer = Chatter(running, "Ben"), Chatter(running)
    for device, names in ((ben, ["Ben"]), (newcomer, ["Darling"])):
        device.enter(message, "seat:1")
        assert list(device.players().values()) == names
    amy.add_player("Darling")
    his = amy.enter(message, "seat:1")
    assert amy.state(his)["table"]["decision"]
    assert amy.enter(message, "seat:1") == his


def test_any_unfinished_code_of_several_people_can_be_played_on(amy, ben):
    code = Game.from_position(Game(2, seed=5).view(0).to_position()).to_code()
    for start in (Game(2, seed=5).to_code(), code):
        hers = amy.enter(start, "seat:0")
        reply = ben.take_turn(ben.enter(amy.take_turn(hers), "seat:1"))
        assert amy.enter(reply) == amy.enter(start) == hers
        assert View.from_position(Game.from_code(reply).view(0).to_position()).legal_moves()


def test_a_link_spoils_no_game_that_was_begun_before_it_was_opened(running, amy, ben):
    message = amy.take_turn(amy.begin(seed=11))
    solo = ben.new_game(seed="11")
    ben.act(solo, "resign")
    his = ben.enter(message, "seat:1")
    assert (ben.games()[solo].counts, ben.games()[his].counts) == (True, False)


def test_seats_that_cannot_be_are_refused(amy):
    for plans in ([AMY, SeatPlan("Al"), BEN], [AMY, SeatPlan(bot="easy")], [BEN, CY]):
        with pytest.raises(Invalid, match="one person here"):
            amy.begin(*plans)
    table_id = amy.begin(SeatPlan(bot="easy"), BEN, AMY)
    message = amy.take_turn(table_id)
    other_deal = to_code(replace(from_code(message), marks=(), moves=()))
    assert amy.enter(other_deal) == table_id
    with pytest.raises(Refused, match="no_such_seat"):
        Chatter(amy.client).open(message, "seat:0")


@pytest.mark.long
def test_a_player_reviews_their_own_seat_of_a_finished_game(amy, ben):
    _, his, _ = play_out(amy, ben)
    order = ben.post(f"/web/tables/{his}/review/moments/1")
    moment = ben.table(order["id"])
    assert (moment.mode.place.seat, moment.match.game.to_move) == (1, 1)
    assert moment.match.people == (0, 1)
    assert [seat.name for seat in moment.match.seats] == ["Amy", "Ben"]
