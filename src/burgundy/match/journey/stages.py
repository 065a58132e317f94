"""The stages, in the order of the road. `benchmarks/ai/journey.py` measures them."""

from typing import Any

from burgundy.engine.cards import COLOURS, KINDS
from burgundy.game.difficulties import DIFFICULTIES
from burgundy.game.edition.edition import Edition
from burgundy.game.names import ROUNDS
from burgundy.game.options import HeadStart
from burgundy.match.journey.goals import Goal, TriplesOf
from burgundy.match.journey.stage import BASE_EDITION, Stage

Changes = dict[str, dict[str, Any]]

_BASE = Edition.shipped(BASE_EDITION).to_dict()
_BUILDINGS = [face for face in _BASE["action_cards"] if face not in KINDS]


def _worth_double(kind: str) -> Changes:
    return {"triple_points": {kind: 2 * _BASE["triple_points"][kind]}}


def _twice_as_many(*faces: str) -> Changes:
    return {"action_cards": {face: 2 * _BASE["action_cards"][face] for face in faces}}


def _without(*faces: str) -> Changes:
    return {"action_cards": {face: [] for face in faces}}


def _goods_worth(points: int) -> Changes:
    return {"goods": {colour: [points] * len(_BASE["goods"][colour]) for colour in COLOURS}}


_EARLY_BONUSES: Changes = {"round_bonuses": {"A": [{"points": 6}], "B": [{"points": 4}]}}
_RICH_BONUSES: Changes = {"round_bonuses": dict.fromkeys(ROUNDS, _BASE["round_bonuses"]["A"])}
_EQUAL_TRIPLES: Changes = {"triple_points": dict.fromkeys(KINDS, 4)}

REGIONS = {
    "yonne": (
        Stage(
            "sens",
            picture="worker",
            habit="workers",
            head_start=HeadStart(workers=8),
            aaron_piles=(2, 3, 3, 4, 5),
            goals=(Goal("workers_spent", 10), Goal("triples", 4)),
        ),
        Stage(
            "joigny",
            picture="silver",
            habit="silver",
            head_start=HeadStart(silver=9),
            aaron_piles=(3, 4, 5, 5, 6),
            goals=(Goal("buys", 7), Goal("built", 16)),
        ),
        Stage(
            "auxerre",
            picture="figure-ship",
            habit="taking",
            changes=_worth_double("ship"),
            head_start=HeadStart(workers=2),
            aaron_piles=(3, 3, 4, 5, 6),
            goals=(TriplesOf("ship", 2), Goal("points", 38)),
        ),
        Stage(
            "chablis",
            picture="good-medium",
            habit="selling",
            changes=_goods_worth(2),
            head_start=HeadStart(workers=2),
            aaron_piles=(3, 4, 5, 6, 6),
            goals=(Goal("sold", 6), Goal("largest_sale", 3)),
        ),
        Stage(
            "vezelay",
            picture="figure-church",
            habit="triples",
            changes=_twice_as_many("cloister"),
            head_start=HeadStart(workers=2),
            aaron_piles=(3, 3, 4, 6, 7),
            goals=(Goal("wild_cloisters", 2), Goal("triples", 5)),
        ),
    ),
    "morvan": (
        Stage(
            "avallon",
            picture="triple",
            habit="triples",
            changes=_EARLY_BONUSES,
            head_start=HeadStart(workers=2),
            aaron_piles=(3, 4, 5, 6, 7),
            goals=(Goal("early_triples", 1), Goal("early_triples", 2)),
        ),
        Stage(
            "chastellux",
            picture="figure-castle",
            habit="triples",
            changes=_twice_as_many("castle"),
            head_start=HeadStart(workers=2),
            aaron_piles=(3, 4, 5, 6, 6),
            goals=(TriplesOf("castle", 1), Goal("chain", 3)),
        ),
        Stage(
            "saulieu",
            picture="round-bonus",
            habit="rewards",
            changes=_RICH_BONUSES,
            aaron_piles=(4, 5, 5, 6, 7),
            goals=(Goal("animal_points", 4), Goal("triples", 5)),
        ),
        Stage(
            "bibracte",
            picture="figure-mine",
            habit="silver",
            changes=_worth_double("mine"),
            aaron_piles=(3, 4, 6, 6, 7),
            goals=(TriplesOf("mine", 2), Goal("buys", 7)),
        ),
        Stage(
            "autun",
            picture="aaron",
            habit="aaron",
            head_start=HeadStart(workers=2, silver=2),
            aaron_piles=(7, 4, 4, 4, 5),
            goals=(Goal("early_triples", 2), Goal("points", 37)),
        ),
    ),
    "saone": (
        Stage(
            "charolles",
            picture="animal-cow",
            habit="rewards",
            changes=_worth_double("pasture"),
            aaron_piles=(4, 5, 5, 6, 6),
            goals=(TriplesOf("pasture", 2), Goal("animal_points", 7)),
        ),
        Stage(
            "cluny",
            picture="figure-cloister",
            habit="taking",
            changes=_worth_double("cloister"),
            aaron_piles=(4, 4, 4, 5, 7),
            goals=(TriplesOf("cloister", 1), Goal("kinds", 5)),
        ),
        Stage(
            "macon",
            picture="points-star",
            habit="building",
            head_start=HeadStart(points=10),
            aaron_piles=(5, 6, 7, 8, 9),
            goals=(Goal("built", 15), Goal("points", 47)),
        ),
        Stage(
            "tournus",
            picture="die-5",
            habit="hand",
            changes=_without("knowledge"),
            aaron_piles=(4, 5, 6, 7, 8),
            goals=(Goal("triples", 5), Goal("first_triples", 3)),
        ),
        Stage(
            "chalon",
            picture="figure-market",
            habit="hurrying",
            changes=_twice_as_many(*_BUILDINGS),
            aaron_piles=(4, 5, 6, 7, 7),
            goals=(TriplesOf("building", 2), Goal("built", 16)),
        ),
    ),
    "cote_dor": (
        Stage(
            "meursault",
            picture="good-light",
            habit="idling",
            changes=_goods_worth(0),
            aaron_piles=(3, 4, 5, 6, 7),
            goals=(Goal("animal_points", 4), Goal("points", 31)),
        ),
        Stage(
            "beaune",
            picture="figure-cityhall",
            habit="hurrying",
            aaron_piles=(1, 2, 3, 8, 18),
            goals=(Goal("points", 38), Goal("first_triples", 4)),
        ),
        Stage(
            "citeaux",
            picture="figure-knowledge",
            habit="selling",
            changes=_without("mine", "bank"),
            aaron_piles=(4, 5, 6, 7, 9),
            goals=(Goal("sold", 8), Goal("buys", 4)),
        ),
        Stage(
            "vougeot",
            picture="land-grapes",
            habit="taking",
            changes=_EQUAL_TRIPLES,
            aaron_piles=(4, 5, 6, 8, 9),
            goals=(Goal("triples", 6), Goal("chain", 3)),
        ),
        Stage(
            "dijon",
            picture="trophy",
            habit="aaron",
            aaron_piles=DIFFICULTIES["brutal"].aaron_piles,
            goals=(Goal("triples", 5), Goal("points", 39)),
        ),
    ),
}
STAGES = tuple(stage for stages in REGIONS.values() for stage in stages)
_BY_ID = {stage.id: stage for stage in STAGES}
_BY_EDITION = {stage.edition_name: stage for stage in STAGES}


def stage_called(stage_id: str) -> Stage | None:
    return _BY_ID.get(stage_id)


def stage_with(edition: Edition) -> Stage | None:
    """The stage whose cards these are. Anyone can give an edition its name."""
    stage = _BY_EDITION.get(edition.name)
    return stage if stage and stage.edition == edition else None


def number_of(stage: Stage) -> int:
    """Its place on the road, from 1."""
    return STAGES.index(stage) + 1


def stage_after(stage: Stage) -> Stage | None:
    return next(iter(STAGES[number_of(stage) :]), None)


def stage_before(stage: Stage) -> Stage | None:
    return next(reversed(STAGES[: STAGES.index(stage)]), None)
