"""A bot that looks ahead: it tries each move in games that its view could be of.

burgundy arena examples/sampling_bot.py:SamplingBot random --games 100
"""

import random

from burgundy import Game, Move, View


class SamplingBot:
    def __init__(self, seed: int | None = None, samples: int = 8, moves_ahead: int = 20) -> None:
        self.random = random.Random(seed)
        self.samples = samples
        self.moves_ahead = moves_ahead

    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        # Every move meets the same deals, so that luck cancels out.
        deals = [view.sample(self.random.getrandbits(64)) for _ in range(self.samples)]
        return max(moves, key=lambda move: sum(self.try_out(deal, move) for deal in deals))

    def try_out(self, deal: Game, move: Move) -> float:
        """How well the mover stands after this move and a few random ones."""
        game, seat = deal.copy(), deal.to_move
        game.play(move)
        for _ in range(self.moves_ahead):
            if game.over:
                break
            game.play(self.random.choice(game.legal_moves()))
        me = game.view(seat).me
        if game.over:
            return me.score.total
        on_their_way = sum(len(stack.cards) for stack in me.estate)
        return me.score.total + on_their_way + 0.4 * len(me.projects) + 0.3 * me.storage
