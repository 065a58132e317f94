"""A turn as it was played beside the better one: each on the table, and where it leads."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypedDict

from burgundy.ai.coach.outcomes import STOPS, Outcome, foresee, hidden_picks
from burgundy.ai.coach.reasons import reasons_for
from burgundy.game.game import View
from burgundy.game.move import Move
from burgundy.game.seeds import ANY_DEAL
from burgundy.match.match import Match
from burgundy.match.names import seat_names
from burgundy.match.review_words import cost_text
from burgundy.tables.modes.exercise import TwoLines
from burgundy.web.presenter.coaching import MarkedStep, present_line
from burgundy.web.presenter.position import Table, present_game
from burgundy.words import Words

# Only a run of conversions is longer.
_MOVES_SHOWN = 24


class ShownLine(TypedDict):
    name: Literal["played", "better"]
    leads_to: str
    """Empty where the same would be said of both."""
    steps: list[MarkedStep]
    tables: list[Table]
    """As it stood, and after each step but a closing `end` or `buy`."""


class LinesShown(TypedDict):
    played: ShownLine
    better: ShownLine
    cost: str
    """In the review's words. Empty for a turn that was noted without it."""
    why: str


def present_two_lines(lines: TwoLines, match: Match, words: Words) -> LinesShown:
    """`match` is an exercise's, which begins where they do."""
    start = match.game.rewound(0)
    view = start.view(start.to_move)
    played = foresee(view, _foreseeable(view, lines.played))
    better = foresee(view, _foreseeable(view, lines.better))
    ends_alike = _leads_to(played, words) == _leads_to(better, words)

    def shown(name: Literal["played", "better"], outcome: Outcome) -> ShownLine:
        return {
            "name": name,
            "leads_to": "" if ends_alike else _leads_to(outcome, words),
            "steps": present_line(view, outcome.moves, words)["steps"],
            "tables": list(_tables(outcome, match, words)),
        }

    return {
        "played": shown("played", played),
        "better": shown("better", better),
        "cost": cost_text(*lines.cost, words) if lines.cost else "",
        "why": words.reason(reasons_for(better, [played], "played")[0]),
    }


def _foreseeable(view: View, line: Sequence[str]) -> list[Move]:
    """Up to its `end` or `buy`, or as far as it takes only cards that can be seen."""
    game = view.sample(ANY_DEAL)
    for move in line[:_MOVES_SHOWN]:
        if move not in game.legal_moves():
            break
        game.play(move)
        if hidden_picks(game.moves):
            return list(game.moves[:-1])
        if move in STOPS:
            break
    return list(game.moves)


def _tables(outcome: Outcome, match: Match, words: Words) -> Iterator[Table]:
    """The deal is made up, so a pile that was picked from shows no top."""
    game, seat = outcome.start.sample(ANY_DEAL), outcome.start.me.seat
    names, bots = seat_names(match.seats, [seat], words), [each.bot for each in match.seats]
    yield present_game(game, seat, names, words, bots=bots)
    for move in outcome.moves:
        if move in STOPS:
            return
        game.play(move)
        table = present_game(game, seat, names, words, bots=bots)
        picked = {(each.verb, each.pile) for each in game.moves}
        for pile in table["piles"]:
            if (pile["sort"], pile["number"]) in picked:
                pile["top"] = None
        yield table


def _leads_to(outcome: Outcome, words: Words) -> str:
    """Only what can be counted. What it is worth beyond that is the review's cost."""
    finish, points = outcome.finish, words.amount("points", outcome.points)
    aaron = finish.aaron
    if not outcome.ends:
        return words.say(
            f"puzzles.line.{'gains_first' if outcome.points else 'draws'}", points=points
        )
    if aaron and not (outcome.turns_in_round or aaron.won_in_round):
        return words.say(
            "puzzles.line.loses" if outcome.is_behind_aaron else "puzzles.line.survives",
            score=finish.me.score.total,
            aaron=aaron.score.total,
            round=finish.round,
        )
    return words.say(
        f"puzzles.line.{'gains' if outcome.points else 'gains_nothing'}", points=points
    )
