"""A review: the chart of winning chances, the costliest turns, and luck against skill."""

from collections.abc import Iterator
from pathlib import Path

from rich.console import Console
from rich.progress import Progress, TaskProgressColumn, TextColumn
from rich.text import Text

from burgundy.ai import coach
from burgundy.cli import paint
from burgundy.cli.coaching import percent, reason_lines, show_same_deal
from burgundy.cli.play.auto_save import shell_word
from burgundy.cli.play.new_game import find_seat
from burgundy.cli.play.saves import load_match
from burgundy.cli.screen import Screen, wait_for_compiler
from burgundy.cli.summary import conclude, introduce
from burgundy.game.game import Game
from burgundy.match.names import seat_names

_CHART_STEP = 10
_AXIS_WIDTH = len("100% |")
_LABEL_WIDTH = 14
_BALANCE_WIDTH = 42


def show_review(screen: Screen, file: Path, wanted_seat: str | None) -> None:
    """Review one seat of a record."""
    wait_for_compiler(screen)
    match = load_match(file)
    game, names = match.game, seat_names(match.seats, match.people, screen.words)
    people = (number for number, each in enumerate(match.seats) if not each.bot)
    seat = next(people, 0) if wanted_seat is None else find_seat(wanted_seat, match.seats, names)
    wait_for_compiler(screen, bots=True)
    review = _work_out(screen, game, seat)

    introduce(screen, match)
    conclude(screen, match)
    show_same_deal(screen, game)
    title = screen.say("review.chances", name=names[seat])
    screen.show("", paint.rule(screen, title), *_chart(screen, game, review))
    screen.show("", paint.rule(screen, screen.say("review.mistakes")))
    for mistake in review.mistakes:
        screen.show(*_mistake_lines(screen, mistake))
        again = screen.say("review.again", path=shell_word(file), move=mistake.move_count)
        screen.tell(f"  {again}", "cyan")
        screen.show("")
    if not review.mistakes:
        screen.show(screen.say("review.no_mistakes"), "")
    screen.show(paint.rule(screen, screen.say("review.balance")), *_balance(screen, game, review))


def _work_out(screen: Screen, game: Game, seat: int) -> coach.Review:
    console = Console(stderr=True)
    columns = TextColumn(screen.say("review.working")), TaskProgressColumn()
    with Progress(*columns, console=console, transient=True) as progress:
        task = progress.add_task("")
        return coach.review(
            game, seat, lambda done, total: progress.update(task, completed=done, total=total)
        )


def _chart(screen: Screen, game: Game, review: coach.Review) -> Iterator[Text]:
    """A bar for each turn, red where it was one of the costliest, above the rounds' letters."""
    views = [game.rewound(move_count).view(None) for move_count, _ in review.chances]
    costly = {(mistake.round, mistake.turn) for mistake in review.mistakes}
    flags = [not view.over and (view.round, view.turn) in costly for view in views]
    width = 2 if _AXIS_WIDTH + 2 * len(views) < screen.width else 1
    for level in range(100, 0, -_CHART_STEP):
        line = Text.assemble((f"{level:>3}% |", "dim"))
        for (_, chance), is_costly in zip(review.chances, flags, strict=True):
            is_reached = percent(chance) >= level - _CHART_STEP / 2
            line.append(("#" if is_reached else " ").ljust(width), "red" if is_costly else "green")
        yield line
    yield Text(
        "  0% +" + "".join(("!" if flag else "-").ljust(width, "-") for flag in flags), "dim"
    )
    rounds = [view.round for view in views]
    letters = (name if rounds.index(name) == place else "" for place, name in enumerate(rounds))
    yield Text(" " * _AXIS_WIDTH + "".join(letter.ljust(width) for letter in letters))


def _mistake_lines(screen: Screen, mistake: coach.Mistake) -> Iterator[Text]:
    points, chance = round(mistake.points_cost, 1), percent(mistake.chance_cost)
    cost = (
        "mistake" if points and chance else "mistake_in_chance" if chance else "mistake_in_points"
    )
    heading = screen.say(
        f"review.{cost}", round=mistake.round, turn=mistake.turn, points=points, percent=chance
    )
    yield Text(f"! {heading}", "bold")
    for key, moves in (("played", mistake.played), ("better", mistake.better)):
        label = Text.assemble((f"  {screen.say(f'review.{key}')}", "dim"))
        yield from paint.paragraph(
            screen, paint.padded(label, _LABEL_WIDTH), screen.words.line(moves)
        )
    yield from reason_lines(screen, mistake.reasons, indent=_LABEL_WIDTH)


def _balance(screen: Screen, game: Game, review: coach.Review) -> Iterator[Text]:
    start, skill, result = map(percent, (review.start_chance, review.skill, review.result))
    # Luck is what is left after rounding, so that the rows add up.
    rows = {
        "start": f"{start}%",
        "skill": f"{skill:+}%",
        "luck": f"{result - start - skill:+}%",
        "result" if game.over else "now": f"{result}%",
    }
    for key, figure in rows.items():
        yield paint.padded(f"  {screen.say(f'review.{key}')}", _BALANCE_WIDTH).append(
            f"{figure:>6}"
        )
    yield Text()
    sentence = screen.say("review.points_lost", points=f"{review.points_lost:.1f}")
    yield from paint.paragraph(screen, Text(), sentence)
