import random


class MyBot:
    def choose(self, view):
        eager = [move for move in view.legal_moves() if move.verb in ("build", "take")]
        return random.choice(eager or view.legal_moves())
