"""The action table and the observation are pinned, true to the view, and hold nothing more."""

import hashlib
import re
from collections import Counter
from itertools import groupby

import numpy as np
import pytest

from burgundy import Game, HeadStart, IllegalMove, MalformedMove, Options
from burgundy.engine.cards import ANIMALS, COLOURS, KINDS
from burgundy.game.names import CARDS
from burgundy.game.reading import DECISIONS
from burgundy.lab import (
    ACTIONS,
    ACTIONS_VERSION,
    OBSERVATION_FIELDS,
    OBSERVATION_SIZE,
    OBSERVATION_VERSION,
    action_mask,
    move_for,
    observe,
)
from tests.lab.helpers import ROOT, edition_with, positions

VARIED_GOODS = edition_with(goods={colour: [0, 1, 2, 3, 5, 9] for colour in COLOURS})


def digest(data):
    return hashlib.sha256(data).hexdigest()[:16]


def test_the_action_table_is_pinned():
    """If this fails, trained agents break: keep the table, or make a new version."""
    assert len(set(ACTIONS)) == len(ACTIONS) == 1070
    assert (ACTIONS_VERSION, digest("\n".join(ACTIONS).encode())) == (1, "dff35758a208ea08")


def test_the_observation_is_pinned():
    """If this fails, trained agents break: keep the layout, or make a new version."""
    layout = [(name, part.start, part.stop) for name, part in OBSERVATION_FIELDS.items()]
    assert (OBSERVATION_VERSION, OBSERVATION_SIZE) == (1, 1421)
    assert digest(repr(layout).encode()) == "554cc0b9598645fd"
    seen = b""
    for players in range(1, 5):
        game = Game(players, seed=players)
        while not game.over:
            game.play(sorted(game.legal_moves())[len(game.moves) % len(game.legal_moves())])
            seen += observe(game.view(0)).tobytes()
    assert digest(seen) == "92e93f10bc132c89"


def test_the_docs_give_the_true_places():
    page = (ROOT / "docs" / "lab.md").read_text(encoding="utf-8")
    layout, table = page.split("## The actions")
    places = {}
    for first, fields in re.findall(r"^\| (\d+) \| (`[^|]+) \|", layout, re.MULTILINE):
        start = int(first)
        for name, size in re.findall(r"`([\w.]+)` ?(\d*)", fields):
            places[name] = slice(start, start + int(size or 1))
            start = places[name].stop
    assert places == {
        name: part for name, part in OBSERVATION_FIELDS.items() if not re.search(r"[1-3]\.", name)
    }
    listed = {int(first): action for first, action in re.findall(r"(\d+) `([^`]+)`[,.]", table)}
    by_verb = groupby(enumerate(ACTIONS), key=lambda row: (row[1].split()[0], " on " in row[1]))
    assert listed == dict(next(rows) for _, rows in by_verb)
    assert f"all {len(ACTIONS)}," in table


def counts(names, things):
    counted = Counter(things)
    return [counted[name] for name in names]


def one_hot(size, index):
    return [int(place == index) for place in range(size)]


def expected_seat(seat, storage):
    stacks = {kind: [stack for stack in seat.estate if stack.kind == kind] for kind in KINDS}
    fields = {
        "score": [seat.score.total],
        "all_seven": [seat.score.all_seven],
        "open_stacks": [sum(len(s.cards) for s in stacks[kind] if not s.closed) for kind in KINDS],
        "triples": [sum(stack.closed for stack in stacks[kind]) for kind in KINDS],
        "first_triples": counts(KINDS, seat.first_triples),
    }
    if not storage:
        return fields
    goods = [[int(good[-1]) for good in seat.goods if good[:-1] == colour] for colour in COLOURS]
    numbers = ("workers", "silver", "hand_size", "supply_size")
    return fields | {
        **{name: [getattr(seat, name)] for name in numbers},
        "sold_points": [seat.score.goods],
        "goods": list(map(len, goods)),
        "goods_points": list(map(sum, goods)),
        "animals": counts(ANIMALS, seat.animals),
        "projects": counts(CARDS, seat.projects),
    }


def expected(view, opener):
    """The observation as the docs describe it, from the public view alone."""
    players, decision = len(view.players), view.decision

    def place(seat):
        return one_hot(4, None if seat is None else (seat - view.seat) % players)

    is_action = decision is not None and decision.kind == "action"
    fields = {
        "players": one_hot(4, players - 1),
        "round": one_hot(5, "ABCDE".index(view.round)),
        "turn": one_hot(6, view.turn - 1),
        "to_move": place(view.to_move),
        "start_card": place(view.start_seat),
        "last_to_move": place(opener - 1),
        **{flag: [getattr(view, flag)] for flag in ("over", "played", "bought", "sold_this_round")},
        "decision": counts(DECISIONS, [decision and decision.kind]),
        "die": [is_action and decision.die in (None, side) for side in range(1, 7)],
        "picks": [(decision and decision.picks) or 0],
        "waiting": counts(DECISIONS, [each.kind for each in view.waiting]),
        "hand": counts(CARDS, view.me.hand),
        "offer": counts(CARDS, view.offer),
        "display": [count for row in view.display for count in counts(CARDS, row)],
        "deck_size": [view.deck_size],
        "discard": counts(CARDS, view.discard),
        "unseen": counts(CARDS, view.unseen),
    }
    seats = [expected_seat(view.players[(view.seat + n) % players], True) for n in range(players)]
    if aaron := view.aaron:
        seats.append(expected_seat(aaron, False))
        fields |= {"aaron_piles": aaron.piles, "lost_to_aaron": [aaron.won_in_round is not None]}
    for number, seat in enumerate(seats):
        fields |= {f"seat{number}.{name}": values for name, values in seat.items()}
    for number, (goods, animals) in enumerate(
        zip(view.goods_piles, view.animal_piles, strict=True)
    ):
        fields |= {
            f"goods_pile{number}.size": [goods.size],
            f"goods_pile{number}.top": counts(COLOURS, [goods.top and goods.top[:-1]]),
            f"goods_pile{number}.top_points": [int(goods.top[-1]) if goods.top else 0],
            f"animal_pile{number}.size": [animals.size],
            f"animal_pile{number}.top": counts(ANIMALS, [animals.top]),
        }
    observation = np.zeros(OBSERVATION_SIZE, np.uint8)
    for name, values in fields.items():
        observation[OBSERVATION_FIELDS[name]] = np.minimum(values, 255)
    return observation


@pytest.mark.parametrize("players", range(1, 5))
def test_an_observation_and_a_mask_say_what_the_view_says(players):
    options = Options(head_starts=(HeadStart(workers=9, silver=9),), play_on=True)
    openers = {}
    for count, game in enumerate(positions(players, 3, edition=VARIED_GOODS, options=options)):
        view = game.view(count % players)
        opener = openers.setdefault(view.round, view.to_move)
        assert observe(view).tolist() == expected(view, opener).tolist()
        allowed = [move_for(view, action) for action in np.flatnonzero(action_mask(view))]
        assert sorted(allowed) == sorted(view.legal_moves())


@pytest.mark.parametrize("players", range(1, 5))
def test_games_that_differ_only_in_unseen_cards_look_the_same(players):
    others_differed = 0
    for count, game in enumerate(positions(players, 4)):
        seat = count % players
        view = game.view(seat)
        twin = view.sample(count)
        assert np.array_equal(observe(twin.view(seat)), observe(view))
        assert np.array_equal(action_mask(twin.view(seat)), action_mask(view))
        other = (seat + 1) % players
        others_differed += not np.array_equal(observe(twin.view(other)), observe(game.view(other)))
    assert others_differed > 100 or players == 1


def test_a_count_stops_at_255():
    rich = edition_with(round_bonuses={letter: [{"points": 99}] for letter in "ABCDE"})
    game = Game(2, 1, edition=rich, options=Options(head_starts=(HeadStart(99, 99, 99),)))
    while game.scores()[0].total < 256:
        game.play(
            min(game.legal_moves(), key=lambda move: (move.verb != "build", move.verb != "take"))
        )
    assert observe(game.view(0))[OBSERVATION_FIELDS["seat0.score"]] == 255


@pytest.mark.parametrize("action", [-1, 1070, 2**70, 1.0, True, None, "end", np.array([1])])
def test_what_is_no_action_is_malformed(action):
    with pytest.raises(MalformedMove, match="from 0 to 1069"):
        move_for(Game(seed=1), action)


def test_a_bonus_action_reads_through_the_round():
    view = Game(seed=1).view(0)
    assert move_for(view, ACTIONS.index("bonus #2")) == "bonus goods=2"
    with pytest.raises(IllegalMove, match="no bonus #8"):
        move_for(view, ACTIONS.index("bonus #8"))


@pytest.mark.parametrize(
    "wrong", [Game(seed=1), Game(seed=1).view(None)], ids=["game", "spectator"]
)
def test_only_a_seats_view_can_be_observed(wrong):
    with pytest.raises(TypeError, match="view"):
        observe(wrong)
