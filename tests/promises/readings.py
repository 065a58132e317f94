"""What the Python API makes of a release's files, as plain JSON."""

import json

from burgundy import BurgundyError, Edition, Game, HeadStart, Options, lab, make_bot
from burgundy.ai import LEVELS

_MOMENTS = 3
_MISTAKES = {
    "five players": lambda: Game(players=5),
    "a negative seed": lambda: Game(seed=-1),
    "no such seat": lambda: Game().view(2),
    "nothing to undo": lambda: Game().undo(),
    "no move at all": lambda: Game().play("dance"),
    "a huge head start": lambda: Game(options=Options([HeadStart(workers=10_000)])),
    "no such bot": lambda: make_bot("nobody"),
    "no such edition": lambda: Edition.shipped("nothing"),
    "broken TOML": lambda: Edition.from_toml("name = = 1"),
    "an illegal move in a record": lambda: Game.from_record("players 1\nseed 7\nend"),
    "a record from the future": lambda: Game.from_record("burgundy record 999\nplayers 1\nseed 7"),
}


def read_game(text):
    """A record's game, with what bots are shown at a few moments of it."""
    game = Game.from_record(text)
    counts = [len(game.moves) * moment // _MOMENTS for moment in range(_MOMENTS)]
    return _plain(
        {
            "seed": game.seed,
            "edition": game.edition.to_dict(),
            "options": game.options.to_dict(),
            "moves": game.moves,
            "events": [event.to_dict() for event in game.events()],
            "views": [game.view(seat).to_dict() for seat in range(game.players)],
            "moments": [_moment(game.rewound(count)) for count in counts],
        }
    )


def _moment(game):
    view = game.view(game.to_move)
    return {
        "observation": " ".join(f"{number:g}" for number in lab.observe(view).tolist()),
        "actions": lab.action_mask(view).nonzero()[0].tolist(),
        "legal": {move: [move.action, view.cost(move)] for move in view.legal_moves()},
    }


def read_constants():
    """The action table and the observation's layout."""
    return _plain(
        {
            "levels": dict.fromkeys(LEVELS, True),
            "actions": [lab.ACTIONS_VERSION, *lab.ACTIONS],
            "observation": [lab.OBSERVATION_VERSION, lab.OBSERVATION_SIZE],
            "fields": {name: repr(place) for name, place in lab.OBSERVATION_FIELDS.items()},
        }
    )


def read_mistakes():
    """The errors that some common mistakes raise."""
    errors = {}
    for name, mistake in _MISTAKES.items():
        try:
            mistake()
        except BurgundyError as error:
            errors[name] = describe_error(error)
    return errors


def describe_error(error):
    """All that a program may rely on: not the wording."""
    classes = {kind.__name__: True for kind in type(error).__mro__}
    return {"classes": classes, "code": error.code, "params": dict.fromkeys(error.params, True)}


def _plain(value):
    return json.loads(json.dumps(value))
