"""Finding a bot by its name: a level, `file.py:Class` or `package.module:Class`."""

import copy
import hashlib
import inspect
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, TypeAlias

from burgundy.ai.bots.levels import BOT_NAMES, BOT_NAMES_IN_SHORT, Bot, make_bot
from burgundy.game.errors import BurgundyError, excerpt
from burgundy.game.game import View

BotLike: TypeAlias = "str | Path | Bot | Callable[..., Any]"
"""A bot's name, a bot, its class, a function that makes one, or a `choose` function."""

_MODULE_KEY_LENGTH = 12


class BotError(BurgundyError):
    """A bot that cannot be loaded."""


class BotMaker:
    """Call it with a seed to get a fresh bot. `load_bot` makes one."""

    name: str
    """A level, or the name of the bot's class."""

    def __init__(self, name: str, origin: object) -> None:
        self.name = name
        self._origin = origin
        self._make = _maker_of(name, origin.load() if isinstance(origin, _FromFile) else origin)

    def __call__(self, seed: int | None = None) -> Bot:
        return self._make(seed)

    @property
    def is_built_in(self) -> bool:
        """Whether it makes one of the levels."""
        return isinstance(self._origin, str)

    def __reduce__(self) -> tuple[Any, ...]:
        return BotMaker, (self.name, self._origin)

    def __deepcopy__(self, _memo: object) -> "BotMaker":
        """It never changes, and what it holds may not bear copying."""
        return self

    def __repr__(self) -> str:
        return f"<BotMaker {self.name}>"


def load_bot(bot: BotLike) -> BotMaker:
    """Load a bot, or raise `BotError` with the cause. Loading a file runs it.

    A class gets `seed=` if it takes one. A file with only one bot class needs no `:Class`.
    """
    if isinstance(bot, BotMaker):
        return bot
    if isinstance(bot, Path):
        return load_bot(str(bot))
    if not isinstance(bot, str):
        named = bot.func if isinstance(bot, partial) else bot
        return BotMaker(excerpt(getattr(named, "__name__", type(bot).__name__)), bot)
    if bot in BOT_NAMES:
        return BotMaker(bot, bot)
    # A Windows path has a colon of its own.
    place, _, name = (bot, "", "") if bot.endswith(".py") else bot.rpartition(":")
    if place.endswith(".py"):
        return _load_file(place, name)
    if name and all(part.isidentifier() for part in place.split(".")):
        return BotMaker(name, _member(_import(place), place, name))
    known = BOT_NAMES_IN_SHORT
    raise BotError("bot_unknown", name=excerpt(bot), known=known)


def are_twins(maker: BotMaker, other: BotMaker) -> bool:
    """Whether both make the same bot. What a stranger's object calls equal is not asked."""
    origin = maker._origin
    return origin is other._origin or (
        isinstance(origin, str | _FromFile) and origin == other._origin
    )


def distinct_names(makers: Iterable[BotMaker]) -> list[str]:
    """A second `hard` is `hard-2`."""
    seen: Counter[str] = Counter()
    names = []
    for maker in makers:
        seen[maker.name] += 1
        names.append(maker.name if seen[maker.name] == 1 else f"{maker.name}-{seen[maker.name]}")
    return names


@dataclass(frozen=True)
class _FromFile:
    """It carries the file's text, so that a machine without the file plays the same bot."""

    path: str
    source: bytes
    name: str

    def load(self) -> object:
        return _member(_run_file(self.path, self.source), Path(self.path).name, self.name)


def _load_file(place: str, name: str) -> BotMaker:
    try:
        path = Path(place).expanduser().resolve()
        source = path.read_bytes()
    except (OSError, ValueError, RuntimeError) as error:
        raise _cannot_load(place, getattr(error, "strerror", None) or str(error)) from None
    if not name:
        classes = _bot_classes(_run_file(str(path), source))
        if len(classes) != 1:
            known = ", ".join(classes) or "-"
            raise BotError("bot_not_named", place=path.name, known=known)
        name = classes[0]
    return BotMaker(name, _FromFile(str(path), source, name))


def _run_file(path: str, source: bytes) -> ModuleType:
    key = hashlib.sha256(f"{path!r}".encode() + source).hexdigest()[:_MODULE_KEY_LENGTH]
    module_name = f"burgundy_bot_{key}"
    if module_name in sys.modules:
        return sys.modules[module_name]
    # Last, so that the bot finds its neighbours but a random.py among them shadows nothing.
    if (folder := str(Path(path).parent)) not in sys.path:
        sys.path.append(folder)
    module = sys.modules[module_name] = ModuleType(module_name)
    module.__file__ = path
    try:
        exec(compile(source, path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        del sys.modules[module_name]
        raise _cannot_load(Path(path).name, _cause(error, path)) from error
    return module


def _import(place: str) -> ModuleType:
    # The installed command, unlike `python -m`, does not look in the current folder.
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.append(folder)
    try:
        return import_module(place)
    except (Exception, SystemExit) as error:
        raise _cannot_load(place, _cause(error, place)) from error


def _cause(error: BaseException, path: str) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == path]
    return f"{type(error).__name__}: {error}" + (f" (line {lines[-1]})" if lines else "")


def _cannot_load(place: str, cause: str) -> BotError:
    return BotError("bot_cannot_load", place=place, why=cause)


def _bot_classes(module: ModuleType) -> list[str]:
    return [
        name
        for name, member in vars(module).items()
        if inspect.isclass(member) and member.__module__ == module.__name__ and _chooses(member)
    ]


def _member(module: ModuleType, place: str, name: str) -> object:
    member = getattr(module, name, None)
    if member is None or isinstance(member, str):
        known = ", ".join(_bot_classes(module)) or "-"
        raise BotError("bot_not_in_file", place=place, name=excerpt(name), known=known)
    return member


def _chooses(thing: object) -> bool:
    return callable(getattr(thing, "choose", None))


@dataclass(frozen=True)
class _FunctionBot:
    function: Callable[[View], str]

    def choose(self, view: View) -> str:
        return self.function(view)


def _copy_of(name: str, bot: Bot) -> Bot:
    try:
        return copy.deepcopy(bot)
    except Exception as error:
        why = f"{type(error).__name__}: {error}"
        raise BotError("bot_cannot_be_copied", name=name, why=why) from error


def _maker_of(name: str, thing: Any) -> Callable[[int | None], Bot]:
    if isinstance(thing, str):
        return partial(make_bot, thing)
    is_class = inspect.isclass(thing)
    if _chooses(thing) and not is_class:
        # What a bot remembers of one game must not reach the next.
        _copy_of(name, thing)  # To fail now rather than in a game.
        return lambda _seed: _copy_of(name, thing)
    if not (_chooses(thing) if is_class else callable(thing)):
        raise BotError("bot_cannot_choose", name=name)
    signature = inspect.signature(thing)
    if not is_class and list(signature.parameters)[:1] == ["view"]:
        return lambda _seed: _FunctionBot(thing)
    takes_seed = "seed" in signature.parameters
    try:
        signature.bind(**({"seed": 0} if takes_seed else {}))
    except TypeError:
        raise BotError("bot_needs_arguments", name=name) from None
    return (lambda seed: thing(seed=seed)) if takes_seed else (lambda _seed: thing())
