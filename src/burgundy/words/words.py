"""Moves, events, prompts, results and errors, put into words."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Protocol

from burgundy.words.nouns import Nouns

if TYPE_CHECKING:
    from burgundy.game.event import Event
    from burgundy.game.game import View

_EVENT_AMOUNTS = {
    "turn_die": "workers",
    "triple": "points",
    "first_triple": "points",
    "all_seven": "points",
    "workers": "workers",
    "silver": "silver",
    "points": "points",
}


class Reason(Protocol):
    """One of the coach's reasons."""

    @property
    def code(self) -> str: ...

    @property
    def params(self) -> Mapping[str, Any]: ...


_REFUSALS_KEPT = 16_384


class Words(Nouns):
    """Says everything in one language: `Words("zh-TW").say("game.title")`."""

    def move(self, move: str) -> str:
        """A short label for a move, given as a `Move` or in its exact notation."""
        match move.split():
            case ["take", row, card]:
                return self.say("game.move.take", card=self.card(card), row=row)
            case ["build", card, "on", kind]:
                return self.say("game.move.build_on", card=self.card(card), kind=self.kind(kind))
            case ["sell", colour]:
                return self.say("game.move.sell", colour=self.colour(colour))
            case ["good" | "animal" as verb, pile]:
                return self.say(f"game.move.{verb}", pile=pile)
            case ["convert" | "bonus" as verb, *written]:
                terms = {name: int(count) for name, count in (term.split("=") for term in written)}
                return self.say(f"game.move.{verb}", terms=self.terms(terms))
            case [verb, card]:
                return self.say(f"game.move.{verb}", card=self.card(card), die=card[-1])
            case _:
                return self.say(f"game.move.{move}")

    def line(self, moves: Sequence[str]) -> str:
        """Several moves in a row. A closing `end` goes without saying."""
        told = moves[:-1] if moves[1:] and moves[-1] == "end" else moves
        return self.say("game.then").join(map(self.move, told))

    def reason(self, reason: Reason) -> str:
        """Why the coach likes a line, as one sentence."""
        params = self._named(reason.params)
        if "points" in params:
            params["points"] = self.amount("points", params["points"])
        if "other" in params:
            params["other"] = self.say(f"coach.other.{params['other']}")
        if "action" in params:
            params["action"] = self.move(params["action"])
        if "effect" in params:
            params["effect"] = self.effect(params["effect"])
        return self.say(f"coach.reason.{reason.code}", **params)

    def event(self, event: "Event", names: Sequence[str]) -> str:
        """One line of the log. `names` are the seats' names; Aaron has his own."""
        name = self.say("game.aaron") if event.seat is None else names[event.seat]
        params = self._named(vars(event)) | {"name": name, "count": event.amount}
        if term := _EVENT_AMOUNTS.get(event.kind):
            params["amount"] = self.amount(term, event.amount or 0)
        return self.say(f"game.event.{_event_key(event, len(names))}", **params)

    def prompt(self, view: "View") -> str:
        """What the seat to move is asked."""
        decision = view.decision
        if decision is None:
            return self.say("game.event.game_over")
        key = decision.kind
        if key == "turn":
            verbs = {move.verb for move in view.legal_moves()}
            key = ("end" if "end" in verbs else "play") + ("_or_buy" if "buy" in verbs else "")
        elif key == "action" and decision.die is None:
            key = "castle"
        return self.say(f"game.prompt.{key}", die=decision.die, count=decision.picks or 1)

    def result(self, view: "View", names: Sequence[str]) -> str:
        """Who won a finished game, and why."""
        if aaron := view.aaron:
            points, lost_in = view.players[0].score.total, aaron.won_in_round
            return self.solo_result(names[0], points, aaron.score.total, view.round, lost_in)
        standings = [(player.score.total, player.storage) for player in view.players]
        return self.group_result(standings, [names[seat] for seat in view.winners])

    def solo_result(
        self, name: str, points: int, aaron: int, last_round: str, lost_in: str | None
    ) -> str:
        """How a game against Aaron ended. `lost_in` is the first round that left him ahead."""
        key = "tied_aaron" if points == aaron else "beat_aaron"
        if lost_in:
            key = "lost" if lost_in == last_round else "lost_earlier"
        return self.say(f"game.result.{key}", name=name, points=points, aaron=aaron, round=lost_in)

    def group_result(self, standings: Sequence[tuple[int, int]], winners: Sequence[str]) -> str:
        """Why these players won, from each seat's score and storage."""
        best, storage = max(standings)
        leaders = sum(points == best for points, _ in standings)
        key = "shared" if len(winners) > 1 else "tie_break" if leaders > 1 else "won"
        return self.say(
            f"game.result.{key}",
            name=self.all_of(winners),
            points=self.amount("points", best),
            storage=storage,
        )

    def error(self, error: Exception) -> str:
        """The sentence for an error that carries a `code` and `params`; else its own."""
        code, params = getattr(error, "code", ""), getattr(error, "params", {})
        if "decision" in params and self.has(f"error.{code}"):
            parts = tuple(part for part in params.items() if part[0] != "legal")
            return _refusal(self.language, code, parts) or str(error)
        return self._error(code, params, str(error))

    def _error(self, code: str, params: Mapping[str, Any], sentence: str) -> str:
        # An error that cannot be translated is still better told in English than not at all.
        with suppress(KeyError):
            named = self._named(params) if "move" in params else dict(params)
            if cause := params.get("cause"):
                named["cause"] = self._cause(cause) if isinstance(cause, Mapping) else cause
            if code == "needs_workers":
                named["needed"] = self.amount("workers", params["needed"])
            return self.say(f"error.{code}", **named)
        return sentence

    def _cause(self, cause: Mapping[str, Any]) -> str:
        """A refusal inside another error names its move, which a player at the table need not."""
        reason = self._error(**cause)
        if "decision" not in cause["params"]:
            return reason
        return self.say("game.refused", move=cause["params"]["move"], reason=reason)

    def _named(self, params: Mapping[str, Any]) -> dict[str, Any]:
        """The parts of a move or event, with their names in this language."""
        named = dict(params)
        for part in ("card", "colour", "terms"):
            if params.get(part):
                named[part] = getattr(self, part)(params[part])
        for part in ("kind", "stack"):
            if self.has(f"game.kind.{params.get(part)}"):
                named[part] = self.kind(params[part])
        if params.get("decision"):
            named["decision"] = self.say(f"game.decision.{params['decision']}")
        return named


@lru_cache(_REFUSALS_KEPT)
def _refusal(language: str, code: str, parts: tuple[tuple[str, Any], ...]) -> str:
    """A table words a dozen refusals for each move, and the same ones come again and again."""
    return Words(language)._error(code, dict(parts), "")


def _event_key(event: "Event", players: int) -> str:
    if event.kind == "round" and players == 1:
        return "round_solo"
    if event.kind == "skip" and event.decision == "convert":
        return "stop_converting"
    if event.kind == "build" and event.card and event.card.startswith("cloister"):
        return "build" if event.stack == "cloister" else "build_wild"
    return event.kind
