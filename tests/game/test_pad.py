"""The score pad adds up as a game does."""

from collections import Counter
from dataclasses import replace

import pytest

from burgundy import Edition, Game, OptionError, make_bot
from burgundy.engine.cards import KINDS
from burgundy.game.pad import MOST_OF_AARONS_KIND, Column, Pad, add_up

STANDARD = Edition.standard()
CORRECTED = Edition.from_dict(
    STANDARD.to_dict()
    | {"triple_points": dict(zip(KINDS, (1, 2, 3, 5, 7, 8, 4), strict=True))}
    | {"goods": {"light": [0, 1, 2] * 2, "medium": [3] * 6, "dark": [1, 9] * 3}}
)
ALL_SEVENS = {1: (3, 1), 2: (3, 1), 3: (4, 2, 1), 4: (4, 3, 2, 1)}


def tapped_in(view):
    """What a player would tap. Aaron's bonuses and the points from his cloisters are left out."""
    stacks = view.aaron.estate if view.aaron else ()
    aaron = Counter(stack.kind for stack in stacks for _ in stack.cards)
    columns = [
        Column(
            triples=Counter(stack.kind for stack in player.estate if stack.closed),
            sold=Counter(player.sold_goods),
            animals=Counter(player.animals),
            points=player.points - aaron["cloister"],
            workers=player.workers,
            silver=player.silver,
            unsold=len(player.goods),
        )
        for player in view.players
    ]
    holders = {player.score.all_seven: player.seat for player in view.players}
    return Pad(
        columns,
        first_triples={kind: each.seat for each in view.players for kind in each.first_triples},
        all_sevens=[holders.get(points) for points in ALL_SEVENS[len(columns)]],
        start_card=view.start_seat,
        round=view.round,
        aaron=aaron,
    )


@pytest.mark.parametrize("players", ALL_SEVENS)
def test_the_end_of_a_real_game_adds_up_to_its_scores_and_winners(players):
    scored = Counter()
    for seed in range(12):
        edition = (STANDARD, CORRECTED)[seed % 2]
        game, bot = Game(players, seed, edition=edition), make_bot("medium", seed=seed)
        while not game.over:
            game.play(bot.choose(game.view(game.to_move)))
        view = game.view(None)
        sums = add_up(tapped_in(view), edition)
        assert sums.scores == tuple(player.score for player in view.players)
        assert sums.storages == tuple(player.storage for player in view.players)
        assert (sums.winners, sums.surplus) == (view.winners, {})
        if race := sums.race:
            assert (race.score, race.cards_due, race.is_last_round) == (view.aaron.score, 0, True)
        for score in sums.scores:
            scored.update(vars(score))
    assert {"triples", "first_triples", "points", "goods", "animals"} <= set(+scored)


def test_a_tie_goes_to_the_most_left_and_is_else_shared():
    level = [Column(points=5, workers=2), Column(points=5, animals={"cow": 1}, unsold=1), Column()]
    assert add_up(Pad(level), STANDARD).winners == (0, 1)
    level[1] = replace(level[1], silver=1)
    assert add_up(Pad(level), STANDARD).winners == (1,)
    assert add_up(Pad(level, start_card=0), STANDARD).winners == (0,)


def test_a_bonus_has_one_holder_who_could_have_earned_it():
    columns = [Column(triples={"ship": 1}), Column(triples={"ship": 1, "mine": 1})]
    claims = {"ship": 1, "mine": 0, "castle": 3}
    sums = add_up(Pad(columns, claims, all_sevens=[1, 1, 0], start_card=2), STANDARD)
    assert (sums.first_triples, sums.all_sevens) == ({"mine": 1, "ship": 1}, {3: 1, 1: None})
    assert [score.total for score in sums.scores] == [4, 4 + 4 + 2 + 3]


@pytest.mark.parametrize(
    ("claims", "holders"),
    [([], {3: 1, 1: None}), ([0], {3: 0, 1: 1}), ([None, 0], {3: 1, 1: 0})],
)
def test_aaron_takes_the_best_all_seven_bonus_that_is_left(claims, holders):
    pad = Pad([Column()], all_sevens=claims, aaron=dict.fromkeys(KINDS, 1))
    assert add_up(pad, STANDARD).all_sevens == holders


def test_a_solo_round_is_the_last_only_if_aaron_leads():
    def after_round_b(points):
        aaron = {"castle": 3, "cloister": 1}
        sums = add_up(
            Pad([Column(points=points)], difficulty="gentle", round="B", aaron=aaron), STANDARD
        )
        return sums.race.is_last_round, sums.race.gift, sums.race.cards_due

    assert [after_round_b(points) for points in (1, 2)] == [(True, 1, 1), (False, 1, 1)]


def test_more_than_the_box_holds_is_pointed_out():
    columns = [Column(animals={"cow": 3, "pig": 5}), Column(animals={"cow": 3}, sold={"dark2": 1})]
    assert add_up(Pad(columns), STANDARD).surplus == {"cow": 5, "dark2": 0}


def test_aarons_largest_estate_fits():
    pad = Pad([Column()], aaron=dict.fromkeys(KINDS, MOST_OF_AARONS_KIND))
    assert add_up(pad, STANDARD).race.score.total == 11 * sum(STANDARD.triple_points) + 7 + 3


@pytest.mark.parametrize(
    ("pad", "named"),
    [
        (Pad([]), "players"),
        (Pad([Column()] * 5), "players"),
        (Pad([Column(triples={"bank": 1})]), "bank"),
        (Pad([Column(animals={"cow": -1})]), "animals.cow"),
        (Pad([Column(silver=100)]), "silver"),
        (Pad([Column()], aaron={"ship": MOST_OF_AARONS_KIND + 1}), "aaron.ship"),
        (Pad([Column()], first_triples={"boat": 0}), "boat"),
        (Pad([Column()], round="F"), "round"),
        (Pad([Column()], difficulty="odd"), "odd"),
    ],
)
def test_what_no_pad_can_hold_is_refused_by_name(pad, named):
    with pytest.raises(OptionError, match=named):
        add_up(pad, STANDARD)
