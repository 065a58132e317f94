"""A new mode is one class and its words. A new kind of player's data is one `Note`."""

from dataclasses import dataclass
from types import SimpleNamespace

import pytest

from burgundy.game.options import HeadStart, Options
from burgundy.game.setup import Setup
from burgundy.match.match import Match, MatchSeat
from burgundy.phrases import catalogues
from burgundy.tables.errors import Invalid
from burgundy.tables.modes.mode import MODES, Mode, command, mode_of
from burgundy.tables.notes import SORTS, Note
from tests.core.devices import Refused

WORDS = {
    "pages.thrift.title": "Thrift with {silver} silver",
    "pages.thrift.again": "Be thrifty again",
    "pages.history.thrift": "Thrifty games",
    "error.no_buying": "The thrifty buy nothing.",
}


def make_the_examples():
    class BestScore(Note):
        sort = "best-score"

        points: int

        @property
        def rank(self):
            return (self.points,)

    @dataclass(frozen=True)
    class Thrift(Mode):
        name = "thrift"
        category = "thrift"

        silver: str

        def deal(self, notebook, today):
            options = Options(head_starts=(HeadStart(silver=int(self.silver)),))
            return Match.deal(Setup.new(1, options=options), [MatchSeat(notebook.player.name)])

        def check(self, match):
            if "buy" in match.playthrough.moves:
                raise Invalid("no_buying")

        def note_end(self, match, notebook):
            notebook.keep(self.key, BestScore(points=match.game.scores()[0].total))

        def title(self, words):
            return words.say("pages.thrift.title", silver=self.silver)

        def offers(self, match, rematch, words):
            return [command(words.say("pages.thrift.again"), "ui-play", f"play:{self.key}")]

    return SimpleNamespace(BestScore=BestScore, Thrift=Thrift)


@pytest.fixture
def examples(monkeypatch):
    """They and their words are gone again afterwards."""
    shipped, registries = catalogues.entries, (dict(MODES), dict(SORTS))

    def entries(language, domain):
        added = {key: (text,) for key, text in WORDS.items() if domain == "pages"}
        return {**shipped(language, domain), **added}

    monkeypatch.setattr(catalogues, "entries", entries)
    made = make_the_examples()
    yield made
    del MODES[made.Thrift.name], SORTS[made.BestScore.sort]
    mode_of.cache_clear()
    catalogues._forms.cache_clear()
    assert registries == (MODES, SORTS)


def plainest(moves):
    return min(moves, key=lambda move: (move not in ("end", "silver"), move == "buy"))


def best_scores(device, examples):
    return {key: note.points for key, note in device.notebook.read(examples.BestScore).items()}


def test_a_mode_is_one_class_and_its_words(examples, phone):
    game = phone.play("thrift:6")
    assert phone.play("thrift:6") == game != phone.play("thrift:3")
    assert phone.tags(game) == [phone.games()[game].title] == ["Thrift with 6 silver"]
    while "buy" not in (moves := phone.table(game).match.game.legal_moves()):
        phone.act_in_turn(game, "moves", move=plainest(moves))
    with pytest.raises(Refused, match="no_buying"):
        phone.act_in_turn(game, "moves", move="buy")

    phone.act(game, "resign")
    assert phone.history() == {"all": (0, 1), "thrift": (0, 1)}
    assert "Thrifty games" in phone.get("/history")
    assert list(best_scores(phone, examples)) == ["thrift:6"]
    button = phone.state(game)["table"]["hosting"]["next_steps"][0]
    assert (button["label"], button["command"]) == ("Be thrifty again", "play:thrift:6")
    assert phone.play("thrift:6") != game


def test_a_new_mode_survives_the_file_and_a_restore(examples, phone, laptop, back_ups):
    finished = phone.play("thrift:0")
    while not phone.table(finished).over:
        moves = phone.table(finished).match.game.legal_moves()
        phone.act_in_turn(finished, "moves", move=plainest(moves))
    begun, told, back_up = phone.play("thrift:3"), phone.told(), back_ups.make()
    points = phone.table(finished).match.game.scores()[0].total

    laptop.add_file(phone.save_file())
    assert laptop.told() == told
    assert laptop.play("thrift:3") in laptop.games() and len(laptop.games()) == len(phone.games())
    assert best_scores(laptop, examples) == {"thrift:0": points}

    for game in (finished, begun):
        phone.act(game, "remove")
    back_ups.restore(back_up)
    assert phone.told() == told
    assert phone.play("thrift:3") == begun


def test_practice_at_a_new_mode_notes_nothing(examples, phone, laptop):
    game = laptop.play("thrift:0")
    laptop.act(game, "resign")
    again = phone.act(game, "try-again")["id"]
    phone.act(again, "resign")
    assert phone.tags(again)[:2] == ["Thrift with 0 silver", "Practice"]
    assert (list(phone.history()), best_scores(phone, examples)) == (["practice"], {})


@pytest.mark.parametrize("way", ["file", "link", "restore", "merge of players"])
def test_a_kind_of_data_is_one_note(way, examples, phone, laptop, back_ups, start_afresh):
    def keep(device, **points):
        for key, each in points.items():
            device.notebook.keep(key, examples.BestScore(points=each))

    keep(phone, first=50, second=10, theirs=5)
    keep(phone, first=49)
    if way == "restore":
        back_up = back_ups.make()
        start_afresh()
    ann, home = phone.me, laptop if way in ("file", "link") else phone
    if way == "merge of players":
        phone.add_player("Ben")
    keep(home, first=9, second=20, own=1)

    if way == "file":
        laptop.add_file(phone.save_file())
    elif way == "link":
        phone.follow(laptop)
    elif way == "restore":
        back_ups.restore(back_up)
    else:
        phone.merge(ann, phone.me)
    assert best_scores(home, examples) == {"first": 50, "second": 20, "theirs": 5, "own": 1}


def test_the_examples_leave_no_trace(phone):
    assert "best-score" not in SORTS
    with pytest.raises(Refused, match="no_such_mode"):
        phone.play("thrift:6")
