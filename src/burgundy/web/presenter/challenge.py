"""A challenge's score to beat, at its table."""

from burgundy.match.challenge import ScoreToBeat
from burgundy.tables.snapshot import Snapshot
from burgundy.words import Words


def challenger(to_beat: ScoreToBeat, words: Words) -> str:
    return to_beat.name or words.say("challenge.friend")


def challenge_tags(snapshot: Snapshot, words: Words) -> list[str]:
    to_beat = ScoreToBeat.of_errand(snapshot.errand)
    return [words.say("challenge.tag", score=to_beat.score)] if to_beat else []


def with_challenge_verdict(reason: str, snapshot: Snapshot, words: Words) -> str:
    """Why a game ended as it did, and then how its one person fared against the score to beat."""
    to_beat = ScoreToBeat.of_errand(snapshot.errand)
    taker = next((seat for seat in snapshot.seats if not seat.bot), None)
    if not (to_beat and taker):
        return reason
    lead = (taker.score or 0) - to_beat.score
    outcome = "beaten" if lead > 0 else "missed" if lead < 0 else "level"
    verdict = words.say(
        "challenge.given_up" if taker.resigned else f"challenge.{outcome}",
        name=challenger(to_beat, words),
        score=to_beat.score,
        points=words.amount("points", abs(lead)),
    )
    return f"{reason} {verdict}"
