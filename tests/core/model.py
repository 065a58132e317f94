"""What a household's pages should tell, worked out plainly. It imports nothing of the product.

A game counts for a player if it was their first sight of its cards, and they saw those nowhere
else before it ended. Where two first sights meet in a merge, the earlier stands as it was.
"""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from math import inf

LOSSES_THAT_OPEN = 3
NEVER_COUNTED = ("tutorial", "imported")
TROPHIES = ("gentle", "daily")


@dataclass(frozen=True)
class Game:
    kind: str
    """Its row in History, or one of `NEVER_COUNTED`."""
    cards: int | str
    began: float
    players: tuple[str, ...]
    day: date | None = None
    practice: bool = False
    moves: tuple[str, ...] = ()
    hinted_after: tuple[str, ...] | None = None
    ended: float | None = None
    scores: tuple[int, ...] = ()
    """By seat, and then Aaron's. None are told of a game that was given up."""
    winners: tuple[int, ...] = ()

    @property
    def gave_up(self):
        return bool(self.ended and not self.scores)

    def outcome(self, seat):
        return "gave_up" if self.gave_up else "won" if seat in self.winners else "lost"

    def is_copy_of(self, other):
        return (self.cards, self.began) == (other.cards, other.began)

    def is_held_in(self, other):
        """Whether another copy makes this one needless."""
        if not self.is_copy_of(other):
            return False
        if not self.ended:
            return other.moves[: len(self.moves)] == self.moves
        is_alike = (self.moves, self.gave_up) == (other.moves, other.gave_up)
        return bool(other.ended and is_alike and other.ended <= self.ended)


@dataclass(frozen=True)
class FirstSight:
    at: float
    until: float = inf
    """When its game ended, or was spoilt."""
    is_spoilt: bool = False
    is_a_look: bool = False
    daily: date | None = None
    """The day for which it keeps up the streak."""


@dataclass
class Player:
    name: str
    sights: dict[int | str, FirstSight] = field(default_factory=dict)
    stars: set[int] = field(default_factory=set)
    stage_losses: set[int] = field(default_factory=set)

    def recall(self, cards, sight):
        known = self.sights.get(cards, sight)
        self.sights[cards] = min(known, sight, key=lambda each: (each.at, each.until))

    def take_in(self, other):
        for cards, sight in other.sights.items():
            self.recall(cards, sight)
        self.stars |= other.stars
        self.stage_losses |= other.stage_losses


@dataclass
class Household:
    players: dict[str, Player]
    games: list[Game] = field(default_factory=list)
    heirs: dict[str, str] = field(default_factory=dict)
    """For each other id of a player, the one that they have here."""

    # Who is who

    def who(self, player_id):
        return player_id if player_id in self.players else self.heirs.get(player_id)

    def named(self, name):
        return next((key for key, player in self.players.items() if player.name == name), None)

    def merge_players(self, gone, heir):
        self.players[heir].take_in(self.players.pop(gone))
        self.heirs = {old: heir if new == gone else new for old, new in self.heirs.items()}
        self.heirs[gone] = heir
        self.games = [self._with_our_players(game) for game in self.games]

    def _with_our_players(self, game):
        return replace(game, players=tuple(map(self.who, game.players)))

    # Playing

    def begin(self, game):
        for player_id in game.players:
            if game.cards in self.players[player_id].sights:
                self.see(player_id, game.cards, game.began)
            else:
                self.players[player_id].sights[game.cards] = FirstSight(game.began)
        self.games.append(game)

    def see(self, player_id, cards, now):
        sights = self.players[player_id].sights
        first = sights.get(cards, FirstSight(now, is_a_look=True))
        if first.until == inf:
            sights[cards] = replace(first, until=max(first.at, now), is_spoilt=True)

    def change(self, game, **changes):
        changed = self.games[self.games.index(game)] = replace(game, **changes)
        return changed

    def end(self, game, **ending):
        firsts = [each for each in game.players if self.is_first(game, each)]
        game = self.change(game, **ending)
        for player_id in firsts:
            self.players[player_id].sights[game.cards] = _sight_of(game)
        return game

    # Merging

    def as_a_file(self, everyone):
        """It must not give away the seed of a game in play, at which its players only looked."""
        file, games = deepcopy(self), (game for each in everyone for game in each.games)
        secret = {game.cards for game in games if not (game.ended or game.day)}
        secret -= {game.cards for game in self.games}
        for player in file.players.values():
            for cards in secret & player.sights.keys():
                if player.sights[cards].is_a_look:
                    del player.sights[cards]
        return file

    def take_in(self, other):
        """Another device's file, a back-up, or all that a private link brings."""
        for gone, heir in other.heirs.items():
            if self.who(gone) and not self.who(heir):
                self.heirs[heir] = self.who(gone)
        for key, player in other.players.items():
            if not self.who(key) and (namesake := self.named(player.name)):
                self.heirs[key] = namesake
        for key, player in other.players.items():
            if not self.who(key):
                self.players[key] = Player(player.name)
            self.players[self.who(key)].take_in(player)
        for gone, heir in other.heirs.items():
            if not self.who(gone):
                self.heirs[gone] = self.who(heir)
        for game in other.games:
            self._meet(self._with_our_players(game))
        for game in self.games:
            for player_id in game.players:
                self.players[player_id].recall(game.cards, _sight_of(game))

    def _meet(self, game):
        copies = [each for each in self.games if each.is_copy_of(game)]
        hints = {each.hinted_after for each in (game, *copies)} - {None}
        behind = next((each for each in copies if each.is_held_in(game)), None)
        if any(game.is_held_in(each) for each in copies):
            pass
        elif behind:
            self.change(behind, **{**vars(game), "players": behind.players})
        else:
            self.games.append(game)
        for each in [each for each in self.games if each.is_copy_of(game)]:
            on_its_way = [moves for moves in hints if each.moves[: len(moves)] == moves]
            self.change(each, hinted_after=min(on_its_way, default=None))

    # Judging

    def is_first(self, game, player_id):
        sight = self.players[player_id].sights[game.cards]
        is_its_own = (sight.at, sight.until) == (game.began, game.ended or inf)
        return is_its_own and not sight.is_spoilt

    def counts(self, game, player_id):
        is_fair = not game.practice and game.kind not in NEVER_COUNTED
        return is_fair and game.players.count(player_id) == 1 and self.is_first(game, player_id)

    def counts_for_all(self, game):
        return bool(game.players) and all(self.counts(game, each) for each in game.players)

    def games_of(self, player_id):
        return [game for game in self.games if player_id in game.players]

    def at_stake(self, player_id):
        games = self.games_of(player_id)
        return [game for game in games if not game.ended and self.counts(game, player_id)]

    # What a player's pages tell

    def history(self, player_id):
        wins, games = Counter(), Counter()
        for game in self.games_of(player_id):
            rows = ("all", game.kind) if self.counts(game, player_id) else ("practice",)
            games.update(rows if game.ended else ())
            wins.update(rows if game.players.index(player_id) in game.winners else ())
        return {row: (wins[row], games[row]) for row in games}

    def result_of_day(self, player_id, day):
        """The try that counts, or else the practice that ended first."""
        games = [game for game in self.games_of(player_id) if game.day == day]
        counted = [game for game in games if self.counts(game, player_id)]
        return min(counted or games, key=lambda game: game.ended or inf, default=None)

    def calendar(self, player_id, today):
        kept_up = {sight.daily for sight in self.players[player_id].sights.values()} - {None}
        days = dict.fromkeys(kept_up, ("played", None))
        for day in {game.day for game in self.games_of(player_id)} - {None}:
            game = self.result_of_day(player_id, day)
            if self.counts(game, player_id) and game.ended:
                days[day] = (game.outcome(0), game.scores[0] if game.scores else None)
            elif day not in kept_up:
                days[day] = ("practised" if game.ended else "begun", None)
        day, streak = today if today in kept_up else today - timedelta(1), 0
        while day - timedelta(streak) in kept_up:
            streak += 1
        return days, streak

    def journey(self, player_id):
        player = self.players[player_id]
        has_opened = bool(player.stars) or len(player.stage_losses) >= LOSSES_THAT_OPEN
        history = self.history(player_id)
        trophies = sum(history.get(kind, (0, 0))[0] > 0 for kind in TROPHIES)
        return len(player.stars), 1 + has_opened, trophies


def _sight_of(game):
    is_played_out = game.scores and not game.practice
    return FirstSight(game.began, game.ended or inf, daily=game.day if is_played_out else None)
