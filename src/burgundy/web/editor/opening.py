"""From a position's text, or its link, to a layout. Nothing that the text says is dropped."""

from burgundy.game import reading
from burgundy.game.game import View
from burgundy.game.names import CARDS
from burgundy.game.parts import Aaron, Pile, Player
from burgundy.game.position.reader import MAX_POSITION_KIB, parse_position
from burgundy.game.position.rounds import first_seat_of
from burgundy.game.position.writer import UNKNOWN, asked_words
from burgundy.tables.limits import KIB
from burgundy.web.editor.layout import Holdings, Layout, Piles, Shown, Stack, Underway, owners_of
from burgundy.web.packed_links import PackedLinks

POSITION_LINKS = PackedLinks("/position", "p", MAX_POSITION_KIB * KIB)


def layout_of(text: str) -> Layout:
    """A spectator's position becomes that of the seat to move, whose hand is then to be tapped."""
    box, position = parse_position(text)
    state = position.state
    seat = state.to_move if position.viewer is None else position.viewer
    view = View(box, position.dealt(0), position.viewer)
    owners = owners_of(view)
    layout = Layout(
        rules=box.rules,
        edition=box.edition.to_dict(),
        options=box.options.to_dict(),
        players=box.players,
        seat=seat,
        round=view.round,
        turn=view.turn,
        to_move=state.to_move,
        first_seat=first_seat_of(state),
        start_card=state.start_seat,
        sold_this_round=view.sold_this_round,
        played=view.played,
        bought=view.bought,
        hand=list(view.players[seat].hand or ()),
        offer=list(reading.read_cards(state.offer)) or [UNKNOWN] * view.offer_size,
        display=[
            Shown(row=shown.row, card=CARDS[shown.card])
            for shown in state.display[: state.display_size]
        ],
        first_triples={kind: key for key in owners for kind in owners[key].first_triples},
        piles={"goods": _piles(view.goods_piles), "animals": _piles(view.animal_piles)},
        discard=list(view.discard),
        moment=Underway(
            asked=[] if view.offer_size else asked_words(state),
            over=view.over,
            hands=[player.hand_size for player in view.players],
            supplies=[player.supply_size for player in view.players],
            aarons_piles=list(view.aaron.piles) if view.aaron else [],
            aaron_won_in=view.aaron.won_in_round if view.aaron else None,
        ),
    )
    layout.owners |= {key: _holdings(owner) for key, owner in owners.items()}
    return layout


def _holdings(owner: Player | Aaron) -> Holdings:
    estate = [Stack(kind=stack.kind, cards=list(stack.cards)) for stack in owner.estate]
    if isinstance(owner, Aaron):
        return Holdings(estate=estate, all_seven=owner.score.all_seven)
    return Holdings(
        estate=estate,
        all_seven=owner.score.all_seven,
        projects=list(owner.projects),
        workers=owner.workers,
        silver=owner.silver,
        points=owner.points,
        goods=list(owner.goods),
        sold=list(owner.sold_goods),
        animals=list(owner.animals),
    )


def _piles(piles: tuple[Pile, ...]) -> Piles:
    first, second = piles
    return Piles(tops=(first.top, second.top), sizes=(first.size, second.size))
