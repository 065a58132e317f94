"""What the measurements share: browsers with profiles on disk, and the way to report."""

import statistics
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from playwright.sync_api import BrowserContext, Playwright

from tests.browser.chromium import launch_profile
from tests.browser.helpers import PHONE
from tests.pocket.framed import START_MS
from tests.pocket.sites import FileHost


@dataclass
class Stage:
    """The site on its host, how often to measure, and the marks that were missed."""

    playwright: Playwright
    host: FileHost
    runs: int
    missed: list[str] = field(default_factory=list)

    @contextmanager
    def browser(self, **options: object) -> Iterator[tuple[BrowserContext, Path]]:
        """A new browser at phone size, and its profile's folder."""
        settings = {**PHONE, "reduced_motion": "reduce", **options}
        with (
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
            launch_profile(self.playwright, Path(folder), **settings) as context,
        ):
            context.set_default_timeout(START_MS)
            yield context, Path(folder)

    def report(self, name: str, value: float, unit: str, most: float) -> None:
        self._judge(name, f"{value:.1f} {unit}, at most {most:g}", value <= most)

    def compare(self, name: str, ours: Sequence[float], peer: Sequence[float], most: float) -> None:
        """Milliseconds that were measured in turns, as the ratio of their medians."""
        ratio = statistics.median(ours) / statistics.median(peer)
        figures = f"{spread(ours)} against {spread(peer)}: {ratio:.2f} times, at most {most:g}"
        self._judge(name, f"{figures} (n = {len(ours)})", ratio <= most)

    def _judge(self, name: str, figures: str, is_met: bool) -> None:
        print(f"{name}: {figures}{'' if is_met else '  MISSED'}", flush=True)
        if not is_met:
            self.missed.append(name)


def spread(times: Sequence[float]) -> str:
    return f"{statistics.median(times):.1f} ms ({min(times):.0f} to {max(times):.0f})"
