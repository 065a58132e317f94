"""Where another line falls short of a better one. `reasons` lists the codes."""

from burgundy.ai.coach.merits import Found
from burgundy.ai.coach.outcomes import Outcome
from burgundy.ai.coach.prospects import Prospects
from burgundy.game.names import ROUNDS

# In turns, for a project that waits and a new one.
_TIME_TO_BUILD = 4


def faults_of(rival: Outcome, line: Outcome, ahead: Prospects) -> Found:
    """`ahead` is of the better line. The first parameter, which names the rival, is left out."""
    if Prospects(rival).is_doomed:
        yield "other_loses_round", line.start.round
    stranded = len(rival.me.projects)
    has_too_many = stranded > max(rival.turns_left, len(line.me.projects))
    if line.turns_left and rival.ends and rival.new_projects and has_too_many:
        yield "other_strands", stranded, rival.turns_left
    if ahead.turns:
        yield from _spoilt(rival, line, ahead)
    if rival.buys and line.buys and line.finish.played and not rival.finish.played:
        yield ("buys_later",)
    # Amounts compare only at the same point of a turn.
    if (line.ends, line.finish.played) != (rival.ends, rival.finish.played):
        return
    if line.has_sure_points and rival.has_sure_points and line.points > rival.points:
        if line.ends:
            yield "scores_more", line.points - rival.points
        elif line.buys and rival.buys:
            yield "scores_more_before_buy", line.points - rival.points
    if ahead.turns:
        yield from _less_in_store(rival, line)


def _spoilt(rival: Outcome, line: Outcome, ahead: Prospects) -> Found:
    if not line.happened("drop"):
        for dropped in rival.happened("drop"):
            yield "other_drops", dropped.card
    if not line.happened("sell") and ahead.has_next_round:
        for sale in rival.happened("sell"):
            if sale.amount == 1:
                yield "other_sells_few", sale.colour, sale.amount
    if line.new_projects and ahead.turns >= _TIME_TO_BUILD and not line.happened("build"):
        for build in rival.happened("build")[:1]:
            is_kept = build.card in line.me.projects and build.card in line.start.me.projects
            if is_kept and ahead.can_build(str(build.card)):
                yield "other_could_wait", build.card
    if "silver" in rival.moves and "silver" not in line.moves and not rival.buys:
        yield ("other_idles",)
    holds_back = line.ends and ahead.has_next_round and not line.happened("triple")
    if holds_back and _next_bonus_is_richer(line):
        for triple in rival.happened("triple"):
            yield "other_closes_early", triple.stack, line.start.round


def _next_bonus_is_richer(line: Outcome) -> bool:
    """In points, as only a corrected edition can have it."""
    start = line.start
    bonuses = start.edition.round_bonuses[ROUNDS.index(start.round) : start.options.rounds][:2]
    points = [max((dict(terms).get("points", 0) for terms in each), default=0) for each in bonuses]
    return points[-1] > points[0]


def _less_in_store(rival: Outcome, line: Outcome) -> Found:
    mine, theirs = line.me, rival.me
    more = {
        "more_workers": mine.workers - theirs.workers,
        "more_goods": len(mine.goods + mine.sold_goods) - len(theirs.goods + theirs.sold_goods),
        "more_animals": len(mine.animals) - len(theirs.animals),
        "more_silver": mine.silver - theirs.silver if line.is_sure and rival.is_sure else 0,
    }
    yield from ((code, count) for code, count in more.items() if count > 0)
    if line.held_die and line.held_die != rival.held_die and line.moves[1:] == rival.moves[1:]:
        yield "keeps_die", line.held_die
