"""A position as the table draws it, whether it is being played or replayed."""

from collections.abc import Sequence

from burgundy.engine.legal import BUY_PRICE
from burgundy.engine.state import TURNS_PER_ROUND
from burgundy.game.event import Event
from burgundy.game.game import Game, View
from burgundy.game.names import ROUNDS
from burgundy.web.presenter.board import (
    Json,
    in_hand_order,
    present_bonuses,
    present_piles,
    present_player,
)
from burgundy.web.presenter.choices import present_choices, present_reasons, switch_choices
from burgundy.web.presenter.news import News, last_discarded, picked_card, present_log
from burgundy.web.presenter.solo import present_aaron
from burgundy.words import Words


def present_game(game: Game, seat: int | None, names: Sequence[str], words: Words) -> Json:
    """A game as `seat` saw it, to look at only. The prompt tells the latest move."""
    view, events = game.view(seat), game.events()
    table = present_position(view, events, names, words, front=seat)
    table["log"] = present_log(events, names, words)
    latest = len(game.moves)
    told = [event for event in events if event.move_count == latest]
    table["prompt"] = words.event(told[0], names)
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
    table: Json = {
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
        "aaron": aaron and present_aaron(view, aaron, news.fresh[None], words),
        "display": [list(cards) for cards in view.display],
        "taken": news.taken,
        "piles": present_piles(view),
        "deck": view.deck_size,
        "buy_price": BUY_PRICE,
        "discard": list(view.discard),
        "bonuses": present_bonuses(view),
        "prompt": "",
        "decision": None,
        "die": None,
        "picked": None,
        "offer": list(view.offer),
        "choices": [],
        "reasons": {},
        "only_end": False,
        "log": [],
        "news_from": news.start,
        "result": None,
    }
    _stack_discards(table, view, events)
    return table


def ask(table: Json, view: View, words: Words) -> None:
    """Add the question for the seat to move, its answers, and the reasons against all else."""
    decision = view.decision
    assert decision is not None
    choices = present_choices(view, words)
    if table["picked"]:
        choices += switch_choices(view, table["picked"], words)
    table["decision"] = decision.kind
    table["choices"] = choices
    table["reasons"] = present_reasons(view, choices, words)
    table["prompt"] = _prompt(view, {choice["verb"] for choice in choices}, words)
    if decision.kind == "action":
        table["die"] = f"die-{decision.die or 'any'}"
    is_last_turn = view.round == ROUNDS[-1] and view.turn == TURNS_PER_ROUND
    at_stake = is_last_turn or any("warning" in choice for choice in choices)
    table["only_end"] = view.legal_moves() == ["end"] and not at_stake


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


def _prompt(view: View, verbs: set[str], words: Words) -> str:
    """The everyday prompts say what to tap; those of a chain are the game's own."""
    decision = view.decision
    if decision and decision.kind == "turn":
        step = "end" if "end" in verbs else "play"
        return words.say(
            f"table.prompt.{step}_or_buy" if "buy" in verbs else f"table.prompt.{step}"
        )
    if decision and decision.die:
        return words.say("table.prompt.action")
    return words.prompt(view)


def _stack_discards(table: Json, view: View, events: Sequence[Event]) -> None:
    """Put the latest discard on top, but leave a card in its hand until its action is chosen."""
    latest = last_discarded(events)
    discard = table["discard"]
    if latest is None or latest not in discard:
        return
    discard.remove(latest)
    if view.seat is not None and view.seat == view.to_move and picked_card(events):
        mine = table["players"][view.seat]
        mine["hand"] = in_hand_order([*mine["hand"], latest])
        table["picked"] = latest
        beneath = last_discarded(events[:-1])
        discard.sort(key=lambda card: card == beneath)
    else:
        discard.append(latest)
