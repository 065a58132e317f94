"""What the public routes take and give."""

from typing import Any

from pydantic import ConfigDict

from burgundy.web.api.view_model import Answer, Options, Request, View


def _example(**fields: Any) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [fields]})


class NewSeat(Request):
    """A person, a bot, or a seat that waits for whoever has the invitation."""

    name: str | None = None
    """Up to 24 characters."""
    bot: str | None = None
    """One of `GET /api/bots`."""
    open: bool = False


class NewTable(Request):
    """The game to deal."""

    model_config = _example(seats=[{"name": "Red"}, {"bot": "easy"}])

    seats: list[NewSeat]
    """One to four, in playing order. One seat is solo."""
    seed: str | None = None
    """Digits, as text. Every seat is told that the seed was chosen. Default: a secret one."""
    options: Options | None = None
    difficulty: str | None = None
    """Named solo options, in place of `options`: gentle, kind, printed, tough or brutal."""
    edition: str | None = None
    """The text of an edition file. Default: the server's edition."""
    hints: bool | None = None
    """Whether the table page offers hints. Default: unless two or more people play."""


class Joining(Request):
    """An answer to an invitation."""

    model_config = _example(invite="INVITE", name="Blue")

    invite: str
    name: str | None = None


class Undoing(Request):
    """The version that an undo answers."""

    model_config = _example(version=13)

    version: int


class Moving(Request):
    """A move, and the version that it answers."""

    model_config = _example(move="play ship4", version=12)

    move: str
    """One of `legal_moves`."""
    version: int
    """From the table as you last saw it. This is why a move never counts twice."""


class CreatedSeat(Answer):
    """A new table's seat. Keys that do not apply are left out."""

    seat: int
    name: str | None = None
    bot: str | None = None
    open: bool | None = None
    token: str | None = None
    """A person's key to the seat. It is shown only now."""
    url: str | None = None
    """Opens a person's seat in a browser."""
    invite: str | None = None
    """An open seat's invitation, which is the table's."""


class Created(Answer):
    """A new table."""

    id: str
    url: str
    """Where anyone can watch."""
    version: int
    seats: list[CreatedSeat]
    invite: str | None = None
    """Takes any open seat. Left out if there is none."""
    invite_url: str | None = None
    """The invitation for a browser."""


class Joined(Answer):
    """The seat that you took."""

    id: str
    seat: int
    token: str
    """Your key to the seat. It is shown only now."""
    url: str
    """Opens the seat in a browser."""


class Invitation(Answer):
    """A table's invitation."""

    invite: str
    invite_url: str


class Rematch(Answer):
    """The next game. Your token opens your seat there too."""

    id: str
    url: str


class Seat(Answer):
    """Who sits in a seat."""

    seat: int
    name: str | None
    bot: str | None
    open: bool
    resigned: bool
    stand_in: str | None
    """The bot that plays for an idle or resigned person."""
    rank: int | None
    """Once the table is over; 1 is first."""


class Mark(Answer):
    """A fact about how the game was played, as on its record."""

    kind: str
    """Such as chosen-seed, hints, resigned, bot-took-over or bot-failed."""
    seat: int | None
    move: int | None
    detail: str | None


class Table(Answer):
    """A table as your seat, or a spectator, knows it."""

    id: str
    version: int
    """Rises by one with each move, undo or change of seat."""
    over: bool
    to_move: int | None
    seat: int | None
    """Yours; null for a spectator."""
    legal_moves: list[str]
    """Empty unless it is your turn."""
    can_undo: bool
    view: View
    moves: list[str]
    """So far, without those that another seat can still undo."""
    seats: list[Seat]
    winners: list[int]
    """Resignations counted. Empty before the end, or if Aaron won."""
    marks: list[Mark]
    chosen_seed: bool
    """Whether someone may have known the deal beforehand."""
    rematch_id: str | None


class BotList(Answer):
    """The bots that a seat may be given to."""

    bots: list[str]


class Health(Answer):
    """A server on which games can be played."""

    status: str


class Error(Answer):
    """Why a request was refused. Nothing has changed."""

    code: str
    """For programs."""
    params: dict[str, Any]
    """The values that the sentence is made from."""
    message: str
    """For people, in the language of `?lang=` or Accept-Language."""
