"""A run's win rates and margins, drawn with their intervals."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from burgundy.ai.estimates import Estimate
from burgundy.game.errors import OptionError, excerpt
from burgundy.lab.extras import require

FORMATS = (".png", ".svg", ".pdf")
_WINE, _GREY = "#7b1e3a", "#8a8580"
_WIDTH, _BASE_HEIGHT, _ROW_HEIGHT = 9, 1.4, 0.5  # inches
_DOTS_PER_INCH = 150
_PERCENT = 100


def check_can_draw(path: str | PathLike[str]) -> None:
    """Fail before a long run rather than after it."""
    require("matplotlib.figure", "plot")
    if Path(path).suffix.lower() not in FORMATS:
        name, known = excerpt(Path(path).name), ", ".join(FORMATS)
        raise OptionError("arena_plot_format", name=name, known=known)


def draw(
    path: str | PathLike[str],
    title: str,
    players: int,
    win_rates: Mapping[str, Estimate],
    leads: Mapping[str, Estimate],
) -> None:
    """Both mappings are by the bots' names, in one order."""
    check_can_draw(path)
    size = (_WIDTH, _BASE_HEIGHT + _ROW_HEIGHT * len(win_rates))
    figure = require("matplotlib.figure", "plot").Figure(figsize=size, layout="constrained")
    wins, margins = figure.subplots(1, 2, sharey=True)
    is_solo = players == 1
    seats = "solo" if is_solo else f"{players} seats"
    figure.suptitle(f"{title}, {seats}; 95% intervals")

    _draw_estimates(wins, list(win_rates.values()), _PERCENT)
    wins.set(xlabel="Win rate (%)", xlim=(0, _PERCENT), ylim=(len(win_rates) - 0.4, -0.7))
    wins.set_yticks(range(len(win_rates)), list(win_rates), parse_math=False)
    if not is_solo:
        wins.axvline(_PERCENT / players, color=_GREY, linestyle=":")

    _draw_estimates(margins, list(leads.values()), 1)
    margins.set(xlabel=f"Points ahead of {'Aaron' if is_solo else 'the best other seat'}")
    margins.axvline(0, color=_GREY, linestyle=":")
    margins.margins(x=0.1)
    figure.savefig(path, dpi=_DOTS_PER_INCH)


def _draw_estimates(axes: Any, estimates: list[Estimate], scale: int) -> None:
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.tick_params(left=False, pad=10)
    for row, estimate in enumerate(estimates):
        if estimate.value is None:
            continue
        value = estimate.value * scale
        axes.plot(value, row, "o", color=_WINE, markersize=5, clip_on=False)
        axes.annotate(f"{value:.1f}", (value, row), (0, 7), textcoords="offset points", ha="center")
        if estimate.low is not None and estimate.high is not None:
            ends = [estimate.low * scale, estimate.high * scale]
            axes.plot(ends, [row, row], "|-", color=_WINE, clip_on=False)
