from burgundy import Game, make_bot


def play_out(game, bots):
    while not game.over:
        game.play(bots[game.to_move].choose(game.view(game.to_move)))
    return game


def finish_turn(game, bot):
    while not game.moves or game.moves[-1] != "end":
        game.play(bot.choose(game.view(game.to_move)))


def positions(every, player_counts=(1, 2, 4)):
    """The mover's views, from games of `medium`."""
    views = []
    for players in player_counts:
        game = play_out(Game(players, seed=players), [make_bot("medium", 1)] * players)
        for move_count in range(0, len(game.moves), every):
            earlier = game.rewound(move_count)
            views.append(earlier.view(earlier.to_move))
    return views
