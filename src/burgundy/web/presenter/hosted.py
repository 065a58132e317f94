"""A hosted table: its position, and what only a live game has."""

from collections.abc import Sequence
from typing import TypedDict

from burgundy.match.names import seat_names
from burgundy.tables.snapshot import SeatInfo, Snapshot
from burgundy.web.presenter.challenge import challenge_tags, with_challenge_verdict
from burgundy.web.presenter.news import present_log
from burgundy.web.presenter.position import Result, Table, present_position, present_result
from burgundy.web.presenter.puzzle import Attempted, ask_in_puzzle, present_attempt, puzzle_tags
from burgundy.web.presenter.question import ask, tell
from burgundy.web.presenter.stage import StageProgress, present_stage, stage_tags
from burgundy.words import Words


class HostedSeat(TypedDict):
    number: int
    person: bool
    """A person's seat, and taken."""
    open: bool
    mine: bool
    resigned: bool
    stand_in: bool
    """A bot is playing for its owner."""
    invited: bool
    """It is kept in a rematch for someone who has not accepted yet."""
    can_be_freed: bool


class Hosting(TypedDict):
    """What a hosted table has besides its position."""

    kind: str
    daily_date: str | None
    """Whose daily deal it is, also in practice."""
    seats: list[HostedSeat]
    tags: list[str]
    can_undo: bool
    hints: bool
    hinted: bool
    is_creator: bool
    shared: bool
    can_keep_playing: bool
    rematch_id: str | None
    seed: str | None
    stage: StageProgress | None


class HostedTable(Table):
    hosting: Hosting
    puzzle: Attempted | None


def present(snapshot: Snapshot, words: Words, names: Sequence[str] = ()) -> HostedTable:
    """The table as one viewer may know it. The log starts at `snapshot.log_from`."""
    view, events = snapshot.view, snapshot.events
    names = names or seat_names(snapshot.seats, snapshot.my_seats, words)
    result = _result(snapshot, names, words) if snapshot.over else None
    attempt = present_attempt(snapshot, words)
    if result:
        asked = tell(result["reason"])
    elif attempt:
        asked = ask_in_puzzle(snapshot, attempt, words)
    elif snapshot.my_turn:
        asked = ask(view, words, free_undo=snapshot.free_undo)
    else:
        asked = tell(_waiting(snapshot, names, words))
    return {
        **present_position(view, events, names, words, _front(snapshot), snapshot.hands),
        **asked,
        "to_move": snapshot.to_move,
        "log": present_log(events, snapshot.moves, snapshot.log_from, names, words),
        "result": result,
        "hosting": _hosting(snapshot, attempt, words),
        "puzzle": attempt,
    }


def _front(snapshot: Snapshot) -> int | None:
    """The viewer's seat. Between two people on one device it is the one who is next."""
    if snapshot.seat is not None or not snapshot.my_seats:
        return snapshot.seat
    to_move, players = snapshot.to_move or 0, len(snapshot.seats)
    return min(snapshot.my_seats, key=lambda seat: (seat - to_move) % players)


def _waiting(snapshot: Snapshot, names: Sequence[str], words: Words) -> str:
    seat = snapshot.seats[snapshot.to_move or 0]
    if snapshot.hand_over is not None:
        key = "hand_over"
    elif seat.open:
        key = "open_seat"
    elif seat.invited and not seat.stand_in:
        key = "invited"
    else:
        key = "thinking" if seat.bot or seat.stand_in else "waiting"
    return words.say(f"table.prompt.{key}", name=names[seat.number])


def _result(snapshot: Snapshot, names: Sequence[str], words: Words) -> Result:
    view = snapshot.view
    played = present_result(view, snapshot.winners, names, words)
    headline, reason, winners = played["headline"], played["reason"], played["winners"]
    if len(snapshot.winners) == 1 and snapshot.winners == snapshot.my_seats:
        headline = words.say("table.result.victory")
    if resigned := [names[seat.number] for seat in snapshot.seats if seat.resigned]:
        key = "table.result.resigned_late" if view.over else "table.result.resigned"
        note = words.say(key, name=words.all_of(resigned))
        # The game's own sentence knows nothing of resignations, so it may name another winner.
        agrees = view.over and view.winners == snapshot.winners
        reason = f"{reason} {note}" if agrees else note
    elif not view.over:
        headline = words.say("table.result.unfinished")
        reason = words.say("table.result.unfinished.about")
        winners = []
    reason = with_challenge_verdict(reason, snapshot, words)
    return {"headline": headline, "reason": reason, "winners": winners}


def _hosting(snapshot: Snapshot, attempt: Attempted | None, words: Words) -> Hosting:
    return {
        "kind": snapshot.kind,
        "daily_date": snapshot.daily_date,
        "seats": [_seat(seat) for seat in snapshot.seats],
        "tags": challenge_tags(snapshot, words) + _tags(snapshot, words),
        "can_undo": snapshot.can_undo and not (attempt and attempt["finished"]),
        "hints": snapshot.hints_allowed,
        "hinted": snapshot.hinted,
        "is_creator": snapshot.is_creator,
        "shared": snapshot.shared,
        "can_keep_playing": snapshot.can_keep_playing,
        "rematch_id": snapshot.rematch_id,
        "seed": None if snapshot.seed is None else str(snapshot.seed),
        "stage": present_stage(snapshot, words),
    }


def _seat(seat: SeatInfo) -> HostedSeat:
    return {
        "number": seat.number,
        "person": not (seat.bot or seat.open),
        "open": seat.open,
        "mine": seat.mine,
        "resigned": seat.resigned,
        "stand_in": seat.stand_in is not None,
        "invited": seat.invited,
        "can_be_freed": seat.can_be_freed,
    }


def _tags(snapshot: Snapshot, words: Words) -> list[str]:
    """What sets this game apart, most of all a seed that somebody chose."""
    if snapshot.kind == "tutorial":
        return [words.say("table.tutorial")]
    if snapshot.puzzle:
        return puzzle_tags(snapshot.puzzle, words)
    is_daily = snapshot.daily_date is not None
    marks = {
        "daily": is_daily,
        "practice": snapshot.kind == "practice",
        "chosen-seed": snapshot.chosen_seed and not is_daily,
        "hints": snapshot.hinted,
    }
    tags = [words.say(f"game.mark.{mark}") for mark, applies in marks.items() if applies]
    stage = stage_tags(snapshot, words)
    tags[:0] = stage
    if len(snapshot.seats) == 1 and not (is_daily or stage):
        tags.insert(0, words.difficulty(snapshot.difficulty))
    if not (snapshot.edition.is_shipped or stage):
        tags.append(words.edition(snapshot.edition))
    if not (snapshot.my_seats or snapshot.over):
        tags.append(words.say("table.watching"))
    return tags
