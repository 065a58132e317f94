"""The decorators that turn plain functions into machine code."""

import gc
import inspect
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import config, types
from numba.core.caching import FunctionCache
from numba.core.registry import CPUDispatcher

from burgundy.engine.native.cache import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

# Nothing here allocates, so reference counting is off. Nothing divides by zero either.
_OPTIONS = {"nopython": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """A full disk or a damaged cache file costs a compilation, never a game."""

    def load_overload(self, signature: object, context: object) -> object:
        with suppress(Exception):
            return super().load_overload(signature, context)
        return None

    def save_overload(self, signature: object, result: object) -> None:
        with suppress(Exception):
            super().save_overload(signature, result)


class _Dispatcher(CPUDispatcher):  # type: ignore[misc]
    """Compiles a function once, and not again for each constant or width of integer passed."""

    def get_call_template(self, arguments: tuple[object, ...], keywords: object) -> object:
        return super().get_call_template(tuple(map(_widen, arguments)), keywords)

    def compile(self, signature: object) -> object:
        # The compiler makes so many objects that collecting them takes a fifth of its time.
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            return super().compile(signature)
        finally:
            if was_collecting:
                gc.enable()


def _widen(argument: object) -> object:
    if isinstance(argument, types.Integer | types.IntEnumMember) and argument != types.uint64:
        return types.int64
    return types.unliteral(argument)


def compile_with(**options: object) -> Callable[[Function], Function]:
    """A decorator like `compiled`, with more of numba's options."""

    def decorate(function: Function) -> Function:
        if config.DISABLE_JIT:
            return function
        dispatcher = _Dispatcher(function, targetoptions=_OPTIONS | options)
        folder = cache_folder(Path(inspect.getfile(function)).parent)
        if folder is not None:
            # The setting is global, and other numba code in the process must keep its own.
            before, config.CACHE_DIR = config.CACHE_DIR, str(folder)
            try:
                dispatcher._cache = _ForgivingCache(function)
            finally:
                config.CACHE_DIR = before
        return cast(Function, dispatcher)

    return decorate


def compiled(function: Function) -> Function:
    """Compile a function that only compiled code calls. Python must not call it."""
    return compile_with(no_cpython_wrapper=True)(function)


def entry(function: Function) -> Function:
    """Compile a quick function that Python calls."""
    return compile_with()(function)


def long_entry(function: Function) -> Function:
    """Compile a function that Python calls, and that lets other threads run meanwhile."""
    return compile_with(nogil=True)(function)
