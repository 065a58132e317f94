"""A bot made of rules of thumb: it gives each move a worth, and plays the best.

burgundy arena examples/heuristic_bot.py:HeuristicBot easy
"""

from burgundy import Move, View

MAX_PROJECTS = 3
WORKER_WORTH = 0.8
PLAIN_WORTH = {"buy": 3, "use": 2, "bonus": 1, "workers": 1.5, "silver": 0.5, "skip": -1}


class HeuristicBot:
    def choose(self, view: View) -> Move:
        return max(view.legal_moves(), key=lambda move: worth(view, move))


def worth(view: View, move: Move) -> float:
    me = view.me
    match move.verb:
        case "play":
            # A die is good if it builds one of the projects as it is.
            return 1 + any(project[-1] == move.card[-1] for project in me.projects)
        case "build":
            gain = 4 + promise(view, move.kind or kind_of(view, move.card))
        case "take" | "keep":
            is_full = len(me.projects) == MAX_PROJECTS
            gain = -2 if is_full else 1.5 + promise(view, kind_of(view, move.card))
        case "drop":
            gain = -promise(view, kind_of(view, move.card))
        case "sell":
            gain = 1.5 * sum(good.startswith(move.colour) for good in me.goods)
        case "bonus":
            gain = move.terms.get("points", 0) + move.terms.get("animals", 0)
        case "convert":
            gain = 2 if view.round == "E" else 0
        case verb:
            gain = PLAIN_WORTH.get(verb, 0)
    return gain - WORKER_WORTH * view.cost(move)


def promise(view: View, kind: str) -> float:
    """A kind is worth more the nearer its stack is to a triple."""
    built = sum(len(stack.cards) for stack in view.me.estate if stack.kind == kind)
    return view.triple_points[kind] * (1 + built % 3) / 6


def kind_of(view: View, card: str) -> str:
    face = card[:-1]
    return face if face in view.triple_points else "building"
