"""The tutorial's deal. Its steps are in templates/learn/lesson.html."""

from dataclasses import dataclass
from datetime import date

from burgundy.game.names import ROUNDS
from burgundy.game.options import HeadStart, Options
from burgundy.game.record import marks
from burgundy.game.setup import Setup
from burgundy.match.match import Match, MatchSeat
from burgundy.tables.modes.mode import Button, Mode, Tidings, link
from burgundy.tables.notes import Notebook, WaitingChallenge
from burgundy.words import Words

# In this deal, round A has room for each idea once, and Aaron is easy to beat afterwards.
SEED = 3390458
# With one more silver, selling the first good pays for a `buy`.
OPTIONS = Options(head_starts=(HeadStart(silver=1),), aaron_piles=(2, 3, 4, 4, 5))


@dataclass(frozen=True)
class Tutorial(Mode):
    name = "tutorial"
    implied = (marks.PRACTICE, marks.CHOSEN_SEED, marks.HINTS)
    panel = "learn/coach.html"
    is_own_game = False  # Its first moves were not the player's own.
    begins_with_deal = False  # It begins with its own words.
    gives_way = True  # The lesson ends with round A, and most people then leave for a real game.

    def fits(self, setup: Setup) -> bool:
        return setup.seed == SEED

    def deal(self, notebook: Notebook, today: date) -> Match:
        setup, seat = Setup.new(1, SEED, options=OPTIONS), MatchSeat(notebook.player.name)
        return Match.deal(setup, [seat], chosen_seed=True, practice=True)

    def resumes(self, match: Match) -> bool:
        return not self.is_done_by(match.game.view(None).round)

    def is_done_by(self, round_name: str) -> bool:
        return round_name != ROUNDS[0]

    def title(self, words: Words) -> str:
        return words.say("table.tutorial")

    def offers(self, match: Match, rematch: Button, words: Words) -> list[Button]:
        return [
            link(words.say("table.result.first_game"), "ui-play", "/"),
            link(words.say("journey.short"), "star", "/journey"),
        ]

    def tidings(self, match: Match, notebook: Notebook, words: Words) -> list[Tidings]:
        return waiting_challenges(notebook, words)[:1]


def waiting_challenges(notebook: Notebook, words: Words) -> list[Tidings]:
    """Those that the player put off for the tutorial, the latest first."""
    waiting = (each for each in notebook.read(WaitingChallenge).values() if not each.is_settled)
    return [
        Tidings(
            text=words.say(
                "challenge.waiting",
                name=each.challenger or words.say("challenge.friend"),
                score=each.score,
            ),
            picture="ui-flag",
            button=link(words.say("challenge.waiting.action"), "ui-flag", each.path),
        )
        for each in sorted(waiting, key=lambda each: each.at, reverse=True)
    ]
