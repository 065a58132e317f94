import random
from pathlib import Path

from burgundy import Game, make_bot
from burgundy.ai.bots.turn_analysis import TurnAnalysis

RECORDS = Path(__file__).with_name("records")


def play_out(game, bots):
    while not game.over:
        game.play(bots[game.to_move].choose(game.view(game.to_move)))
    return game


def finish_turn(game, bot):
    while True:
        move = bot.choose(game.view(game.to_move))
        game.play(move)
        if move == "end":
            return


def fault(name):
    """A game in which the AI once went wrong."""
    return Game.from_record((RECORDS / f"{name}.txt").read_text(encoding="utf-8"))


def careless_game(players, seed, **settings):
    """A game of `easy`, with a quarter of its moves at random."""
    game, chance, bot = Game(players, seed, **settings), random.Random(seed), make_bot("easy", seed)
    while not game.over:
        view = game.view(game.to_move)
        game.play(chance.choice(view.legal_moves()) if chance.random() < 0.25 else bot.choose(view))
    return game


def watch_work(monkeypatch):
    """A list that gets every analysis made from now on."""
    analyses, begin = [], TurnAnalysis.__init__

    def begin_and_note(analysis, *arguments):
        begin(analysis, *arguments)
        analyses.append(analysis)

    monkeypatch.setattr(TurnAnalysis, "__init__", begin_and_note)
    return analyses


def positions(every, player_counts=(1, 2, 4)):
    """The mover's views, from games of `medium`."""
    views = []
    for players in player_counts:
        game = play_out(Game(players, seed=players), [make_bot("medium", 1)] * players)
        for move_count in range(0, len(game.moves), every):
            earlier = game.rewound(move_count)
            views.append(earlier.view(earlier.to_move))
    return views
