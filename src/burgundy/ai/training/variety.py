"""The boxes that training games are dealt from, and the seats that play them weakly."""

from dataclasses import replace
from functools import cache

import numpy as np

from burgundy.ai.kernels.inputs import TURNS
from burgundy.engine.state import ROUND_COUNT, Bonus, State
from burgundy.game.box import open_box
from burgundy.game.difficulties import DIFFICULTIES, options_of
from burgundy.game.names import BONUS_TERMS
from burgundy.game.options import SHORT_ROUNDS

# Left alone, self-play gives up for good on kinds that it has not yet learnt to use. Games in
# which a triple is worth more or less keep all kinds in play, and teach it corrected editions.
_OTHER_POINTS_SHARE = 0.15
_POINT_CHANGES = (-2, -1, 1, 2, 3, 4)
_KINDS_CHANGED = 2
_OTHER_BONUSES_SHARE = 0.12
_MOST_POINTS_OF_BONUS = 7
_MOST_THINGS_OF_BONUS = 3
_HEAD_START_SHARE = 0.07
_MOST_HEAD_START = 6
_OTHER_PILES_SHARE = 0.12
# A game teaches most about winning where the result is open.
_SOLO_DIFFICULTIES = ("gentle", "kind", *["printed"] * 6, *["tough"] * 4, *["brutal"] * 8)
_SHORT_GAMES_SHARE = 0.2
_WEAK_GAMES_SHARE = 0.25
_WEAK_SEATS_SHARE = 0.7


@cache
def plain_box(players: int, difficulty: str, rounds: int) -> State:
    """A game, unshuffled. Solo plays on, so that every round gives examples. Do not change it."""
    options = replace(options_of(difficulty, rounds), play_on=True)
    return State.from_buffer_copy(open_box(players, options=options).unshuffled)


def weak_turns(players: int, chance: np.random.Generator) -> list[int]:
    """By seat, how many of its first turns it plays weakly."""
    if chance.random() >= _WEAK_GAMES_SHARE:
        return [0] * players
    turns = int(chance.integers(1, TURNS + 1))
    share = _WEAK_SEATS_SHARE if players > 1 else 1
    return [turns * (chance.random() < share) for _ in range(players)]


def sound_difficulty(chance: np.random.Generator) -> str:
    """For a solo game that is played well."""
    return _SOLO_DIFFICULTIES[chance.integers(len(_SOLO_DIFFICULTIES))]


def some_rounds(chance: np.random.Generator) -> int:
    """Those of a full game, or now and then of a short one."""
    return SHORT_ROUNDS if chance.random() < _SHORT_GAMES_SHARE else ROUND_COUNT


def varied_box(players: int, chance: np.random.Generator, *, is_weak: bool) -> State:
    """A plain box, or a copy with other triple points, bonuses, head starts or piles for Aaron."""
    difficulty, rounds = "printed", some_rounds(chance)
    if players == 1:
        # On the hard ones a weak seat is soon lost.
        difficulty = str(chance.choice(list(DIFFICULTIES))) if is_weak else sound_difficulty(chance)
    plain = plain_box(players, difficulty, rounds)
    points, bonuses, head_start, piles = chance.random(4) < (
        _OTHER_POINTS_SHARE,
        _OTHER_BONUSES_SHARE,
        _HEAD_START_SHARE,
        _OTHER_PILES_SHARE if players == 1 else 0,
    )
    if not (points or bonuses or head_start or piles):
        return plain
    box = State.from_buffer_copy(plain)
    if points:
        for kind in chance.integers(len(box.triple_points), size=_KINDS_CHANGED):
            box.triple_points[kind] = plain.triple_points[kind] + chance.choice(_POINT_CHANGES)
    if bonuses:
        _change_bonuses(box, chance)
    if head_start:
        player = box.players[chance.integers(box.player_count)]
        player.workers, player.silver, player.points = chance.integers(_MOST_HEAD_START + 1, size=3)
    if piles:
        changes = chance.integers(-1, 2, size=rounds)
        box.aaron_piles[:rounds] = (changes + box.aaron_piles[:rounds]).tolist()
    return box


def _change_bonuses(box: State, chance: np.random.Generator) -> None:
    """Give one or two rounds a new option, beside their own or in place of them."""
    for changed in chance.integers(ROUND_COUNT, size=2):
        term = str(chance.choice(BONUS_TERMS)) if chance.integers(2) else "points"
        most = _MOST_POINTS_OF_BONUS if term == "points" else _MOST_THINGS_OF_BONUS
        bonuses = box.round_bonuses[changed]
        bonuses.size = bonuses.size + 1 if chance.integers(2) else 1
        bonuses.options[bonuses.size - 1] = Bonus(**{term: chance.integers(1, most + 1)})
