"""What differs on Windows, with stand-ins for its calls."""

import _thread
import mmap
import subprocess
import tempfile
import threading
from concurrent.futures import Executor, Future, InvalidStateError
from contextlib import suppress
from types import SimpleNamespace

import pytest

from burgundy.lab import run_arena
from burgundy.lab.arena import bot_process, shared_memory
from burgundy.lab.arena.current_game import NOBODY, CurrentGame

WINDOWS = SimpleNamespace(platform="win32")
GIVE_UP_SECONDS = 30


def test_ctrl_c_does_not_wait_for_a_task():
    """Like Ctrl-C on Windows, `interrupt_main` wakes no thread that waits for a lock."""
    task = Future()

    def give_up():
        with suppress(InvalidStateError):
            task.set_exception(RuntimeError("the run waited for its task"))

    class Stuck(Executor):
        def submit(self, *_):
            threading.Timer(0.3, _thread.interrupt_main).start()
            return task

    rescue = threading.Timer(GIVE_UP_SECONDS, give_up)
    rescue.start()
    with pytest.raises(KeyboardInterrupt):
        run_arena(["random"], 1, workers=1, executor=Stuck())
    rescue.cancel()
    assert task.cancelled()


def test_ctrl_c_does_not_reach_a_referee(monkeypatch):
    monkeypatch.setattr(bot_process, "sys", WINDOWS)
    monkeypatch.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0x200, raising=False)
    assert bot_process._own_process_group() == {"creationflags": 0x200}


@pytest.mark.parametrize("on_windows", [True, False])
def test_the_current_game_is_shared_and_leaves_no_file(monkeypatch, tmp_path, on_windows):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    tagged = {}

    def windows_mmap(file, size, tagname):
        assert (file, list(tmp_path.iterdir())) == (-1, [])
        return tagged.setdefault(tagname, mmap.mmap(-1, size))

    if on_windows:
        monkeypatch.setattr(shared_memory, "sys", WINDOWS)
        monkeypatch.setattr(shared_memory, "mmap", SimpleNamespace(mmap=windows_mmap))
    name, watched = CurrentGame.create()
    written = CurrentGame.attach(name)
    assert written.seat == NOBODY
    written.game, written.move_count, written.seat = 7, 3, 1
    assert watched.decision() == (7, 3, 1)
    assert list(tmp_path.iterdir()) == []
