"""Writes a view's state as text. A line that would say its default is left out."""

from collections.abc import Iterable, Iterator

from burgundy.engine.cards import ANIMALS
from burgundy.engine.state import ANIMAL_STOCK, GOODS_STOCK, State
from burgundy.game import reading
from burgundy.game.box import Box
from burgundy.game.box_lines import edition_lines, option_lines
from burgundy.game.lines import LINE_WIDTH, fill
from burgundy.game.names import CARDS, GOODS, ROUNDS
from burgundy.game.options import OPTIONS, changed_in
from burgundy.game.parts import Aaron, Pile, Player
from burgundy.game.position.rounds import aarons_piles, cards_left, first_seat_of

_FIRST_FORMAT = 1
FORMAT_VERSION = max(option.position_format for option in OPTIONS)
HEADING = "burgundy position"
CLOSING = "end of position"
UNKNOWN = "?"
NOTHING = "none"
_INDENT = "  "
_WIDTH = LINE_WIDTH - 2 * len(_INDENT)


def write_position(box: Box, state: State, viewer: int | None) -> str:
    """The whole text, with the box, in the oldest format that holds it."""
    needs = [option.position_format for option in changed_in(box.options)]
    lines = [
        f"{HEADING} {max(needs, default=_FIRST_FORMAT)}",
        f"rules: {box.rules}",
        f"players: {box.players}",
        *option_lines(box.options),
        *edition_lines(box.edition),
        *position_lines(box, state, viewer),
        CLOSING,
    ]
    return "\n".join(lines) + "\n"


def position_lines(box: Box, state: State, viewer: int | None) -> Iterator[str]:
    """All but the box."""
    yield from _turn_lines(state, viewer)
    shown = state.display[: state.display_size]
    yield from _listing("display", [f"{each.row} {CARDS[each.card]}" for each in shown], ",")
    yield from _piles("goods-piles", reading.read_piles(state.stocks[GOODS_STOCK], GOODS))
    yield from _piles("animal-piles", reading.read_piles(state.stocks[ANIMAL_STOCK], ANIMALS))
    yield from _listing("discard", reading.read_counted(state.discard, CARDS))
    for seat in range(box.players):
        yield f"seat {seat}"
        yield from _indented(_player_lines(state, reading.read_player(state, seat, viewer)))
    if box.players == 1:
        yield "aaron"
        yield from _indented(_aaron_lines(box, state, reading.read_aaron(state)))


def asked_words(state: State) -> list[str]:
    """The decisions that wait, such as `action 4`, the current one first."""
    asked = [(each.kind, each.die or each.picks) for each in reading.read_waiting(state)]
    return [f"{kind} {detail or ''}".strip() for kind, detail in asked]


def _turn_lines(state: State, viewer: int | None) -> Iterator[str]:
    players = state.player_count
    yield f"view: {'spectator' if viewer is None else viewer}"
    yield f"round: {ROUNDS[state.round]}"
    yield f"turn: {state.turns_taken // players + 1}"
    if players > 1:
        yield f"to-move: {state.to_move}"
        yield f"start-card: {state.start_seat}"
        if (first_seat := first_seat_of(state)) != state.start_seat:
            yield f"first-seat: {first_seat}"
    flags = {
        "over": state.over,
        "sold-this-round": state.sold_this_round,
        "played": state.played,
        "bought": state.bought,
    }
    yield from (f"{key}: yes" for key, is_set in flags.items() if is_set)
    yield from _listing("asked", asked_words(state), ",")
    yield from _listing("offer", reading.read_cards(state.offer) or [UNKNOWN] * state.offer.size)


def _player_lines(state: State, player: Player) -> Iterator[str]:
    counts = {"workers": player.workers, "silver": player.silver, "points": player.points}
    yield from (f"{key}: {count}" for key, count in counts.items() if count)
    usual_hand, usual_supply = cards_left(state, player.seat)
    if player.hand or player.hand_size != usual_hand:
        yield from _listing("hand", player.hand or [UNKNOWN] * player.hand_size or [NOTHING])
    if player.supply_size != usual_supply:
        yield f"supply: {player.supply_size}"
    yield from _listing("projects", player.projects)
    yield from _listing("goods", player.goods)
    yield from _listing("sold", player.sold_goods)
    yield from _listing("animals", player.animals)
    yield from _estate_lines(player)


def _aaron_lines(box: Box, state: State, aaron: Aaron) -> Iterator[str]:
    yield from _estate_lines(aaron)
    if aaron.piles != aarons_piles(box, state.round):
        yield f"piles: {' '.join(map(str, aaron.piles))}"
    if aaron.won_in_round:
        yield f"won-in: {aaron.won_in_round}"


def _estate_lines(owner: Player | Aaron) -> Iterator[str]:
    yield from _listing("estate", [" ".join(stack.cards) for stack in owner.estate], ",")
    yield from _listing("first-triples", owner.first_triples)
    if owner.score.all_seven:
        yield f"all-seven: {owner.score.all_seven}"


def _piles(key: str, piles: Iterable[Pile]) -> list[str]:
    return _listing(
        key, [f"{pile.top} {pile.size}" if pile.top else NOTHING for pile in piles], ","
    )


def _listing(key: str, items: Iterable[str], between: str = "") -> list[str]:
    """A key and its items, which go on in indented lines. Nothing if there are none."""
    pieces = [item + between for item in items]
    if not pieces:
        return []
    first, *rest = fill([f"{key}:", *pieces[:-1], pieces[-1].removesuffix(between)], _WIDTH)
    return [first, *_indented(rest)]


def _indented(lines: Iterable[str]) -> Iterator[str]:
    return (_INDENT + line for line in lines)
