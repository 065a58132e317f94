"""Numba's dispatcher, fitted to the kernels: one version of each, and a cache that mends itself."""

import gc
import inspect
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from numba import config, types
from numba.core import event
from numba.core.caching import FunctionCache
from numba.core.registry import CPUDispatcher

from burgundy.engine.native import notice
from burgundy.engine.native.cache import cache_folder

# Nothing here allocates, so reference counting is off. Nothing divides by zero either.
_OPTIONS = {"nopython": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
# Without it, one thread could unset the cache folder under another, which would then write to ".".
_CACHE_SETTING = threading.Lock()


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """A full disk or a damaged cache file costs a compilation, never a game."""

    def load_overload(self, signature: object, context: object) -> object:
        with suppress(Exception):
            return super().load_overload(signature, context)
        return None

    def save_overload(self, signature: object, result: object) -> None:
        with suppress(Exception):
            try:
                super().save_overload(signature, result)
            except Exception:
                # Saving reads the index first, so a damaged one has to be started afresh.
                self.flush()
                super().save_overload(signature, result)


class Dispatcher(CPUDispatcher):  # type: ignore[misc]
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

    @property
    def is_entry(self) -> bool:
        """Whether Python may call it."""
        return not self.targetoptions.get("no_cpython_wrapper")


class _Announcer(event.Listener):  # type: ignore[misc]
    """Hears of each function that the cache did not have."""

    def on_start(self, compiling: Any) -> None:
        dispatcher = compiling.data["dispatcher"]
        if isinstance(dispatcher, Dispatcher) and dispatcher.is_entry:
            package = dispatcher.py_func.__module__.rpartition(".")[0]
            notice.announce(package, will_be_kept=isinstance(dispatcher._cache, _ForgivingCache))

    def on_end(self, _compiling: Any) -> None:
        pass


event.register("numba:compile", _Announcer())


def _widen(argument: object) -> object:
    if isinstance(argument, types.Integer | types.IntEnumMember) and argument != types.uint64:
        return types.int64
    return types.unliteral(argument)


def dispatcher_for(function: Callable[..., Any], options: dict[str, object]) -> Dispatcher:
    dispatcher = Dispatcher(function, targetoptions=_OPTIONS | options)
    folder = cache_folder(Path(inspect.getfile(function)).parent)
    if folder is not None:
        # The setting is global, and other numba code in the process must keep its own.
        with _CACHE_SETTING:
            before, config.CACHE_DIR = config.CACHE_DIR, str(folder)
            try:
                dispatcher._cache = _ForgivingCache(function)
            finally:
                config.CACHE_DIR = before
    return dispatcher
