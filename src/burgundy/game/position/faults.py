"""Why a text is no position."""

from burgundy.game.errors import PositionError

SENTENCES = {
    "empty": "the position is empty",
    "too_large": "a position may take {limit} KiB at most",
    "stray_line": '"{text}" is no line of a position, such as "round: C"',
    "cut_short": 'the position was cut short: its last line, "end of position", is missing',
    "wrong_place": '"{key}" does not belong under "{section}"',
    "solo_only": "Aaron plays only in a game of one seat",
    "out_of_range": "{key} must be from {low} to {high}",
    "unknown_name": '"{text}" is not known here; write it like {example}',
    "none_left": "the box has only {count} of {card}",
    "too_many": "{key} can hold {most} at most",
    "too_few_unseen": "{needed} cards lie face down, but only {left} are not placed elsewhere",
    "hand_size": "in this turn that seat has {hand} in hand and {supply} in its supply",
    "hidden_from_view": "the seat whose view this is cannot see these cards",
    "known_to_view": "the seat whose view this is knows these cards, so name them",
    "mixed_stack": "{cards} cannot be one stack",
    "two_open_stacks": "nobody can have two open {kind} stacks",
    "first_triple": (
        "the first-triple bonus for {kind} must be with exactly one owner of such a triple"
    ),
    "all_seven": (
        "the all-seven bonuses go to those who have built every kind, in this order: {points}"
    ),
    "pile_sizes": (
        "the two piles must hold the {left} that nobody owns, and one is empty only if "
        "at most 1 is left"
    ),
    "start_card": "the start card changes hands within a round only by a sale",
    "not_asked_so": (
        "no turn can come to these decisions; check what was played, bought and built"
    ),
    "no_answer": "nothing could answer {asked}, so it would have lapsed",
    "not_over": "a game ends only after a round's last turn: in round E, or when Aaron is ahead",
}


def fault(code: str, **params: object) -> PositionError:
    return PositionError(f"position_{code}", SENTENCES[code].format(**params), **params)
