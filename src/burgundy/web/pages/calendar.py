"""The daily deal's page: the calendar, the streak, and everybody's results on a day."""

from datetime import date
from http import HTTPStatus
from typing import TypedDict

from fastapi import Request
from fastapi.responses import HTMLResponse

from burgundy.game.names import ROUNDS
from burgundy.match.match import Match, MatchSeat
from burgundy.tables.daily import daily_setup, daily_try, practise_daily
from burgundy.tables.daily_results import DailyGame, PlayedDay, played_days, streaks
from burgundy.tables.household import Player
from burgundy.tables.players import household_of
from burgundy.web.api.links import table_path, way_to
from burgundy.web.caller import Caller, CallerDep
from burgundy.web.coaching import played_by_the_ai
from burgundy.web.pages.daily import DailyOrder
from burgundy.web.rendering import render
from burgundy.web.routing import new_router
from burgundy.words import Words

router = new_router()


class Row(TypedDict):
    """How somebody fared on a day's deal."""

    name: str
    picture: str
    verdict: str
    score: int | None
    """None while it would spoil the deal."""
    won: bool
    url: str | None


class WayToPlay(TypedDict):
    about: str
    action: str
    resume: str | None
    """The address of a game in play."""


class Day(WayToPlay):
    day: str
    finished: str | None
    """The player's finished table. With it, nothing is a secret."""
    rows: list[Row]


class DayMark(TypedDict):
    stage: str
    score: int | None


class Calendar(TypedDict):
    streak: int
    longest: int
    days: dict[str, DayMark]
    """Those that were played."""
    chosen: Day


@router.get("/daily")
def daily_page(request: Request, caller: CallerDep) -> HTMLResponse:
    household = household_of(caller.service, caller.visitor)
    return render(request, "pages/daily.html", household=household)


@router.get("/web/daily/calendar")
def calendar(today: date, day: date, caller: CallerDep) -> Calendar:
    """The player's days, and more of the chosen `day`."""
    household = household_of(caller.service, caller.visitor)
    me, days_of = household.current, played_days(caller.service, caller.visitor)
    mine = days_of[me.id]
    streak, longest = streaks(mine, today)
    own = mine.get(day, PlayedDay())
    rows = [
        _row(caller.words, player, played, is_told=own.result is not None)
        for player in household.players
        if (played := days_of[player.id].get(day)) and (played.result or player != me)
    ]
    return {
        "streak": streak,
        "longest": longest,
        "days": {each.isoformat(): _mark(played) for each, played in mine.items()},
        "chosen": {
            "day": day.isoformat(),
            **_way_to_play(caller, own, day, today),
            "finished": own.result.table_id if own.result else None,
            "rows": sorted(rows, key=lambda row: (not row["won"], -(row["score"] or 0))),
        },
    }


@router.post("/web/daily/practice", status_code=HTTPStatus.CREATED)
def practise_day(order: DailyOrder, caller: CallerDep) -> dict[str, str]:
    """Practise a past day's deal."""
    caller.count_new_table()
    player, setup = caller.player, daily_setup(order.day)
    match = Match.deal(setup, [MatchSeat(player.name)], chosen_seed=True, practice=True)
    return way_to(practise_daily(caller.service, player, order.day, match).table)


@router.post("/web/tables/{table_id}/ai-row")
async def ai_row(table_id: str, caller: CallerDep) -> Row:
    """The AI's result on a finished table's deal, to stand beside the players'."""
    result, words = await played_by_the_ai(caller.service, table_id), caller.words
    stage = "won" if result.won else "lost"
    return {
        "name": words.say("game.bot", level=words.level(result.level)),
        "picture": "bot",
        "verdict": words.say(f"daily.result.{stage}", aaron=result.aaron_score, round=result.round),
        "score": result.score,
        "won": result.won,
        "url": None,
    }


def _mark(played: PlayedDay) -> DayMark:
    return {"stage": played.stage, "score": _score(played.first_try)}


def _score(game: DailyGame | None) -> int | None:
    return game.score if game and game.stage in ("won", "lost") else None


def _way_to_play(caller: Caller, own: PlayedDay, day: date, today: date) -> WayToPlay:
    say = caller.words.say
    if own.in_play:
        about, action = None, "pages.daily.begun.action"
    elif own.result:
        about, action = None, "pages.daily.over.action"
    elif day != today:
        about, action = "daily.past", "daily.practise"
    elif daily_try(caller.service, caller.player, day):
        about, action = "pages.daily.deleted", "pages.daily.deleted.action"
    else:
        about, action = "pages.daily.new", "pages.daily.new.action"
    return {
        "about": say(about) if about else "",
        "action": say(action),
        "resume": table_path(own.in_play.table_id) if own.in_play else None,
    }


def _row(words: Words, player: Player, played: PlayedDay, *, is_told: bool) -> Row:
    """Even a score tells of the deal, so it waits until the reader has played."""
    game = played.result if is_told else None
    waiting = words.say("daily.stage.played" if played.result else "daily.stage.begun")
    return {
        "name": player.name or words.say("players.nameless"),
        "picture": player.shield,
        "verdict": _verdict(words, game, game is played.first_try) if game else waiting,
        "score": _score(game),
        "won": bool(game and game.won),
        "url": table_path(game.table_id) if game else None,
    }


def _verdict(words: Words, game: DailyGame, is_first_try: bool) -> str:
    round_name = ROUNDS[game.round]
    parts = [words.say(f"daily.result.{game.stage}", aaron=game.aaron_score, round=round_name)]
    if not is_first_try:
        parts.append(words.say("game.mark.practice"))
    elif game.hinted:
        parts.append(words.say("game.mark.hints"))
    return " · ".join(parts)
