"""Turns the flags of `burgundy play` into a match that has not begun."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from burgundy.cli.play.bots import Bots, is_own_bot
from burgundy.engine.state import MAX_PLAYERS
from burgundy.game.difficulties import options_of
from burgundy.game.edition.edition import Edition
from burgundy.game.errors import BurgundyError, OptionError, excerpt
from burgundy.game.lines import MalformedLineError, explaining
from burgundy.game.option_types import whole_number
from burgundy.game.options import Option, Options
from burgundy.game.plain_text import fold, player_name
from burgundy.game.seeds import parse_seed
from burgundy.game.setup import Setup
from burgundy.match.match import Match, MatchSeat

_BOT_PREFIX = "bot:"


@dataclass(frozen=True)
class NewGameFlags:
    """What the flags ask of a new game, as it was typed."""

    players: int | None = None
    seats: Sequence[str] = ()
    bots: Sequence[str] = ()
    seed: str | None = None
    difficulty: str | None = None
    options: Sequence[tuple[Option, str]] = ()
    edition: Path | None = None
    practice: bool = False
    open_hands: bool = False

    @property
    def named_bots(self) -> list[str]:
        return [*filter(None, map(_bot_in, self.seats)), *self.bots]

    @property
    def shape_a_game(self) -> bool:
        """Whether they do more than bring bots of one's own, which a saved game needs again."""
        return replace(self, bots=()) != NewGameFlags() or not all(map(is_own_bot, self.bots))


def new_match(flags: NewGameFlags, bots: Bots) -> Match:
    """The game that was asked for, or a `BurgundyError` that says what cannot be."""
    seats = _seats(flags, bots)
    seed = None if flags.seed is None else parse_seed(flags.seed)
    edition = Edition.load(flags.edition) if flags.edition else None
    return Match.deal(
        Setup.new(len(seats), seed, edition, _options(flags, seats)),
        seats,
        chosen_seed=seed is not None,
        practice=flags.practice,
        open_hands=flags.open_hands,
    )


def _seats(flags: NewGameFlags, bots: Bots) -> tuple[MatchSeat, ...]:
    """The named seats, then people without a name, then the bots."""
    first = [_seat(text, bots) for text in flags.seats]
    last = [MatchSeat(bot=bots.name_of(text)) for text in flags.bots]
    players = flags.players
    if players is None:
        players = max(len(first), 1) + len(last)
    whole_number("players", players, 1, MAX_PLAYERS)
    unnamed = players - len(first) - len(last)
    if unnamed < 0:
        raise BurgundyError("too_many_seats", players=players, seats=len(first) + len(last))
    return (*first, *[MatchSeat()] * unnamed, *last)


def _seat(text: str, bots: Bots) -> MatchSeat:
    bot = _bot_in(text)
    return MatchSeat(player_name(text)) if bot is None else MatchSeat(bot=bots.name_of(bot))


def _bot_in(seat: str) -> str | None:
    """What follows `bot:`, as it was typed, since it may be a path."""
    typed = seat.strip()
    return typed[len(_BOT_PREFIX) :].strip() if fold(typed).startswith(_BOT_PREFIX) else None


def _options(flags: NewGameFlags, seats: tuple[MatchSeat, ...]) -> Options:
    if flags.difficulty and len(seats) > 1:
        raise OptionError("solo_only", key="difficulty")
    options = options_of(fold(flags.difficulty)) if flags.difficulty else Options()
    for option, typed in flags.options:
        seat, text = _seat_and_rest(option, typed, seats) if option.by_seat else (0, typed)
        options = option.typed(options, text, len(seats), seat)
    return options


def _seat_and_rest(option: Option, typed: str, seats: tuple[MatchSeat, ...]) -> tuple[int, str]:
    """`Amy:workers=2,silver=1`. The seat is a name or a number, and may be left out in solo."""
    who, _, rest = fold(typed).rpartition(":")
    with explaining(typed, f"--{option.key} 0:{option.example}"):
        if not rest or (not who and len(seats) > 1):
            raise MalformedLineError
    return find_seat(who or "0", seats), rest


def find_seat(text: str, seats: tuple[MatchSeat, ...], shown: Sequence[str] = ()) -> int:
    """The seat that a number from 0, a name, a bot, or what is `shown` for it stands for."""
    bots = [seat.bot for seat in seats]
    known = {str(number): number for number in range(len(seats))}
    known |= {fold(bot): number for number, bot in enumerate(bots) if bot and bots.count(bot) == 1}
    known |= {fold(name): number for number, name in enumerate(shown)}
    known |= {fold(seat.name): number for number, seat in enumerate(seats) if seat.name}
    if fold(text) not in known:
        raise BurgundyError("seat_unknown", text=excerpt(text), known=", ".join(known))
    return known[fold(text)]
