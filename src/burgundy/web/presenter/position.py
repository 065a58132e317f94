"""A position as the table draws it, whether it is being played or replayed."""

from collections.abc import Sequence

from burgundy.engine.state import TURNS_PER_ROUND
from burgundy.game.event import Event
from burgundy.game.game import Game, View
from burgundy.game.names import ROUNDS
from burgundy.web.presenter.board import (
    Json,
    present_bonuses,
    present_piles,
    present_player,
)
from burgundy.web.presenter.news import News, last_discarded, present_chain, present_log, this_round
from burgundy.web.presenter.solo import present_aaron
from burgundy.words import Words


def present_game(game: Game, seat: int | None, names: Sequence[str], words: Words) -> Json:
    """A game as `seat` saw it, to look at only. The prompt tells the latest move."""
    view, events = game.view(seat), game.events()
    table = present_position(view, events, names, words, front=seat)
    table["log"] = present_log(events, game.moves, 0, names, words)
    latest = len(game.moves)
    told = [event for event in events if event.move_count == latest]
    # A game from a position begins with no event.
    table["prompt"] = words.event(told[0], names) if told else words.prompt(view)
    if view.over:
        table["result"] = present_result(view, view.winners, names, words)
        table["prompt"] = table["result"]["reason"]
    return table


def present_position(
    view: View, events: Sequence[Event], names: Sequence[str], words: Words, front: int | None
) -> Json:
    """All that lies on the table, with nothing to choose. `front` is the seat drawn nearest."""
    news = News(events, front)
    aaron = view.aaron
    return {
        "round": view.round,
        "rounds": list(ROUNDS),
        "turn": min(view.turn, TURNS_PER_ROUND),
        "turns": TURNS_PER_ROUND,
        "to_move": view.to_move,
        "seat": view.seat,
        "front": front or 0,
        "worth": view.triple_points,
        "players": [
            present_player(view, player, names[player.seat], news.fresh[player.seat])
            for player in view.players
        ],
        "aaron": aaron and present_aaron(view, aaron, news.fresh[None], this_round(events), words),
        "display": [list(cards) for cards in view.display],
        "dealt": _dealt(view, events),
        "taken": news.taken,
        "piles": present_piles(view),
        "deck": view.deck_size,
        "discard": _discard_pile(view, events),
        "bonuses": present_bonuses(view),
        "prompt": "",
        "decision": None,
        "die": None,
        "offer": list(view.offer),
        "choices": [],
        "reasons": {},
        "picks": [],
        "only_end": False,
        "chain": present_chain(events),
        "log": [],
        "news_from": news.start,
        "result": None,
    }


def present_result(view: View, winners: Sequence[int], names: Sequence[str], words: Words) -> Json:
    """Who won, and why."""
    if view.aaron:
        headline = words.say("table.result.victory" if winners else "table.result.defeat")
    elif len(winners) > 1:
        headline = words.say("table.result.shared")
    elif winners:
        headline = words.say("table.result.named", name=names[winners[0]])
    else:
        headline = words.say("table.over")
    return {
        "headline": headline,
        "reason": words.result(view, names) if view.over else "",
        "winners": list(winners) or (["aaron"] if view.aaron else []),
    }


def _discard_pile(view: View, events: Sequence[Event]) -> list[str]:
    """The discards, with the latest on top."""
    latest = last_discarded(events)
    return sorted(view.discard, key=lambda card: card == latest)


def _dealt(view: View, events: Sequence[Event]) -> list[int]:
    """How many cards each row had when the round began, so that the rows keep their places."""
    taken = [event.row for event in this_round(events) if event.kind == "take"]
    return [len(cards) + taken.count(row) for row, cards in enumerate(view.display, 1)]
