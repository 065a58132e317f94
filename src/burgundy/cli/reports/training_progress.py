"""A run of the training course at the command line."""

from collections import deque
from pathlib import Path
from statistics import fmean

import typer
from rich import progress as bars

from burgundy.ai.training.course import COURSE, REFINING, StageReport, shortened, train
from burgundy.ai.weights import install_networks, uninstall_networks
from burgundy.cli import INTERRUPTED
from burgundy.cli.screen import Screen
from burgundy.lab.cores import usable_cores

_RECENT_RESULTS = 5000
_PERCENT = 100
# A log gets a line for each twentieth of a stage.
_LINES_PER_STAGE = 20


class _Reporter:
    """A bar for each stage on a terminal, and plain lines in a log."""

    def __init__(self, screen: Screen, display: bars.Progress) -> None:
        self._screen = screen
        self._display = display
        self._tasks: dict[int, bars.TaskID] = {}
        self._scores: deque[int] = deque(maxlen=_RECENT_RESULTS)
        self._wins: deque[bool] = deque(maxlen=_RECENT_RESULTS)
        self._line = -1

    def __call__(self, report: StageReport) -> None:
        stage, words = report.stage, self._screen.words
        if stage.players not in self._tasks:
            self._tasks[stage.players] = self._display.add_task("", total=stage.games)
            self._scores.clear()
            self._wins.clear()
            self._line = -1
        self._scores += report.scores
        self._wins += report.solo_wins
        parts = [words.say("train.stage", count=stage.players)]
        if self._scores:
            parts.append(words.say("train.score", score=f"{fmean(self._scores):.1f}"))
        if self._wins:
            parts.append(words.say("train.wins", share=f"{fmean(self._wins):.1%}"))
        games, about = min(report.games, stage.games), "  ".join(parts)
        self._display.update(self._tasks[stage.players], completed=games, description=about)
        line = games * _LINES_PER_STAGE // stage.games
        if self._display.disable and line > self._line:
            self._line = line
            self._screen.tell(f"{games}/{stage.games}  {about}")


def run_course(
    screen: Screen,
    folder: Path,
    percent: float,
    workers: int | None,
    *,
    install: bool,
    refine: bool,
) -> None:
    course = shortened(REFINING if refine else COURSE, percent / _PERCENT)
    screen.tell(screen.words.say("train.starting", folder=folder))
    columns = (
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeRemainingColumn(),
        bars.TextColumn("{task.description}", markup=False),
    )
    is_log = not screen.console.is_terminal
    try:
        with bars.Progress(*columns, console=screen.console, disable=is_log) as display:
            train(course, folder, workers or usable_cores(), _Reporter(screen, display))
    except KeyboardInterrupt:
        screen.tell(screen.words.say("train.stopped"))
        raise typer.Exit(INTERRUPTED) from None
    if install:
        install_networks(folder)
        screen.tell(screen.words.say("train.installed", folder=folder))
        screen.tell(screen.words.say("train.way_back"))
    else:
        screen.tell(screen.words.say("train.done", folder=folder))


def go_back_to_shipped(screen: Screen) -> None:
    was_installed = uninstall_networks()
    screen.tell(screen.words.say("train.uninstalled" if was_installed else "train.none_installed"))
