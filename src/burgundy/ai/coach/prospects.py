"""What can still come after a line. A reason speaks of no other future.

Within a round the turns and their dice are counted. Where that leaves a doubt, the answer is no.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import permutations

from burgundy.ai.coach.outcomes import Outcome, open_cards
from burgundy.ai.coach.ways_to_score import (
    Path,
    Way,
    way_with_luck,
    way_without_buying,
    ways_after_buying,
)
from burgundy.engine.cards import CLOISTER, KINDS
from burgundy.engine.state import TRIPLE
from burgundy.game.game import Game
from burgundy.game.move import Move
from burgundy.game.names import die_of, kind_of
from burgundy.game.seeds import ANY_DEAL

WILD = KINDS[CLOISTER]
# By verb: the moves with which a rival's turn changes nothing for anybody else.
_PASSING = ("end", "silver", "play")
_NO_WAY = Way(0, (), is_best=False)


class Prospects:
    """Of the seat that plays a line."""

    def __init__(self, line: Outcome) -> None:
        self._line = line

    @cached_property
    def most_from_start(self) -> Way:
        """What the turn could score with any line and any luck."""
        start = self._line.start
        return way_with_luck(Path(start.sample(ANY_DEAL), start.unseen))

    @cached_property
    def after_buy(self) -> tuple[Way, Way]:
        """What the turn then scores for sure, and with luck."""
        line = self._line
        return ways_after_buying(self._finish, line.moves[-1]) if line.buys else (_NO_WAY, _NO_WAY)

    @cached_property
    def next_turn(self) -> Way:
        """What the card that stays in hand can score."""
        return way_without_buying(self._next_action) if self._next_action else _NO_WAY

    @cached_property
    def lucky_next_turn(self) -> Way:
        """The most that there is, if that turn is the round's last."""
        begun = self._next_turn_begun
        return way_with_luck(begun) if begun and self._line.turns_in_round == 1 else _NO_WAY

    def cost_next_turn(self, action: Move) -> int:
        """In workers, with that card."""
        assert self._next_action is not None
        return self._next_action.game.view(self._line.start.seat).cost(action)

    @property
    def _finish(self) -> Path:
        line = self._line
        picked = frozenset(move for move in line.moves if move.pile)
        return Path(line.game, line.start.unseen, (), picked, None if line.is_sure else 0)

    @cached_property
    def _next_turn_begun(self) -> Path | None:
        line = self._line
        if line.held_card is None:
            return None
        game = line.game.copy()
        game.play("end")
        while game.to_move != line.start.seat:
            game.play(_passing_move(game))
        return self._finish._replace(game=game)

    @cached_property
    def _next_action(self) -> Path | None:
        if (begun := self._next_turn_begun) is None:
            return None
        plays = (move for move in begun.game.legal_moves() if move.card == self._line.held_card)
        return begun.after(next(plays))

    @property
    def behind(self) -> int:
        """How many points are still wanted to catch Aaron."""
        aaron = self._line.finish.aaron
        return aaron.lead if aaron and self._line.is_behind_aaron else 0

    @cached_property
    def is_doomed(self) -> bool:
        """Whether no play and no card could catch Aaron before the round ends."""
        line = self._line
        if not self.behind or not line.has_sure_points or self._is_safe:
            return False
        if line.ends and not line.turns_in_round:
            return line.loses_round
        most = self.lucky_next_turn if line.turns_in_round else self.after_buy[1]
        return most.is_best and most.points < self.behind

    @property
    def _is_safe(self) -> bool:
        """Aaron is caught, or will be without luck."""
        if not self.behind:
            return True
        way = self.next_turn if self._line.turns_in_round else self.after_buy[0]
        return way.points >= self.behind

    @cached_property
    def has_next_round(self) -> bool:
        start = self._line.start
        return start.rounds_left > 0 and (start.options.play_on or self._is_safe)

    @property
    def turns(self) -> int:
        """Those after this one that can be counted on. A last one counts only if it can score."""
        if self._line.turns_left == 1 and self._line.ends and not self.lucky_next_turn.points:
            return 0
        return self._line.turns_left if self.has_next_round else self._line.turns_in_round

    def can_build(self, card: str) -> bool:
        """One of the projects."""
        return self.has_next_round or self._has_dice([card], [])

    def can_close(self, kind: str, first: str | None = None) -> bool:
        """A triple of a kind, with one project among its cards if that is given."""
        if self.has_next_round:
            return True
        missing = TRIPLE - open_cards(self._line.me, kind)
        return self._can_add([(kind, WILD)] * missing, first)

    def can_start(self, kinds: Sequence[str]) -> bool:
        """A stack of each of these kinds."""
        return self.has_next_round or self._can_add([(kind,) for kind in kinds], None)

    def _can_add(self, wanted: list[tuple[str, ...]], first: str | None) -> bool:
        """A card for each entry, of one of its kinds, from the projects or the display."""
        line = self._line
        useful = {kind for kinds in wanted for kind in kinds}
        cards: list[tuple[str, int | None]] = [(card, None) for card in line.me.projects]
        for row, shown in enumerate(line.finish.display, 1):
            cards += [(card, row) for card in shown]
        cards = [(card, row) for card, row in cards if kind_of(card) in useful]
        for chosen in permutations(cards, len(wanted)):
            built = [card for card, _ in chosen]
            fits = all(kind_of(card) in kinds for card, kinds in zip(built, wanted, strict=True))
            is_right = fits and (first is None or first in built)
            if is_right and self._has_dice(built, [row for _, row in chosen if row]):
                return True
        return False

    def _has_dice(self, built: list[str], rows: list[int]) -> bool:
        """Whether the round's turns could bring a die for each of these builds and takes."""
        line = self._line
        if len(built) + len(rows) > line.turns_in_round:
            return False
        needed = Counter([*map(die_of, built), *rows])
        drawn = Counter(map(die_of, line.start.unseen))
        # One of the round's later turns is played with a card that is in hand already.
        choices = [needed] + [needed - Counter([die]) for die in needed if die in self._reached]
        return any(dice.total() < line.turns_in_round and dice <= drawn for dice in choices)

    @cached_property
    def _reached(self) -> set[int]:
        """The numbers that the card in hand could take or build with."""
        moves = self._next_action.game.legal_moves() if self._next_action else []
        return {move.row or die_of(move.card) for move in moves if move.card}


def _passing_move(game: Game) -> Move:
    legal = game.legal_moves()
    return next(move for verb in _PASSING for move in legal if move.verb == verb)
