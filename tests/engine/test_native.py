"""The compiler's cache, what it says while it works, and the package without it."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

import burgundy

KERNELS = """
from burgundy.engine.native.compiling import compiled, entry

@compiled
def double(number):
    return 2 * number

@entry
def answer(number):
    return double(number)

@entry
def other_answer(number):
    return double(number) + 1
"""
CALL = "from toy.kernels import *; print(answer(21), other_answer(21), flush=True)"
OPEN_CACHE = """
from pathlib import Path
from burgundy.engine.native.cache import cache_folder
print(cache_folder(Path("toy").resolve()), flush=True)
"""
NOTICE = "Compiling toy for this computer. It can take a minute, only once.\n"
DAY = 24 * 60 * 60


class Install:
    """A small package of compiled code, run in processes of its own."""

    def __init__(self, folder, cache):
        self.folder = folder
        self.source = folder / "toy" / "kernels.py"
        self.source.parent.mkdir(parents=True)
        self.source.write_text(KERNELS)
        self.cache = cache

    def start(self, script):
        pipe = subprocess.PIPE
        return subprocess.Popen(
            [sys.executable, "-c", script],
            cwd=self.folder,
            env=os.environ | {"NUMBA_CACHE_DIR": str(self.cache)},
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            text=True,
        )

    def run(self, script=CALL):
        process = self.start(script)
        output, errors = process.communicate()
        assert process.returncode == 0, errors
        return output, errors

    def open_cache(self):
        return Path(self.run(OPEN_CACHE)[0].strip())

    def upgrade(self):
        self.source.write_text(self.source.read_text() + "\n")


@pytest.fixture
def install(tmp_path):
    return Install(tmp_path / "install", tmp_path / "cache")


@pytest.mark.long
def test_compiling_is_announced_once_and_a_damaged_cache_mends_itself(install):
    assert install.run() == ("42 43\n", NOTICE)
    for pattern in ("*.nbi", "*.nbc"):
        files = list(install.cache.rglob(pattern))
        assert files
        for file in files:
            file.write_bytes(file.read_bytes()[:30])
        assert install.run() == ("42 43\n", NOTICE)
        assert install.run() == ("42 43\n", "")


def test_a_command_that_announces_compiling_is_not_echoed(install):
    script = f"""
from burgundy.cli.screen import Screen, wait_for_compiler
from burgundy.game import warm_up
warm_up.warm_up = lambda: exec({CALL!r}, {{}})
wait_for_compiler(Screen())
"""
    output, errors = install.run(script)
    assert output == "42 43\n"
    assert errors.count("Compiling") == 1
    assert NOTICE not in errors


def test_an_upgrade_clears_the_old_cache_once_no_process_uses_it(install):
    with install.start(OPEN_CACHE + "input()") as running:
        old = Path(running.stdout.readline().strip())
        install.upgrade()
        new = install.open_cache()
        assert set(install.cache.iterdir()) == {old, new}
        running.communicate("\n")
    assert install.open_cache() == new
    assert list(install.cache.iterdir()) == [new]


def test_another_installs_cache_stays_until_it_is_abandoned(install, tmp_path):
    theirs = Install(tmp_path / "other", install.cache).open_cache()
    from_first_release = install.cache / "toy-0123456789abcdef"
    strangers = install.cache / "toy-notes"
    from_first_release.mkdir()
    strangers.mkdir()
    mine = install.open_cache()
    assert set(install.cache.iterdir()) == {mine, theirs, from_first_release, strangers}

    long_ago = time.time() - 100 * DAY
    for path in install.cache.rglob("*"):
        os.utime(path, (long_ago, long_ago))
    install.open_cache()
    assert set(install.cache.iterdir()) == {mine, strangers}


def test_the_package_plays_without_numba(install):
    script = """
import sys
sys.modules["numba"] = sys.modules["llvmlite"] = None
from burgundy import Game
from burgundy.ai import warm_up
warm_up.is_compiled() or sys.exit("There is nothing to compile.")
import burgundy.ai.coach, burgundy.web.app
game = Game(players=2, seed=7)
while not game.over:
    game.play(game.legal_moves()[0])
print(game.scores())
"""
    game = burgundy.Game(players=2, seed=7)
    while not game.over:
        game.play(game.legal_moves()[0])
    assert install.run(script) == (f"{game.scores()}\n", "")


def test_only_one_folder_imports_the_compiler():
    package = Path(burgundy.__file__).parent
    importing = re.compile(r"^\s*(from|import) (numba|llvmlite)\b", re.MULTILINE)
    users = {path for path in package.rglob("*.py") if importing.search(path.read_text("utf-8"))}
    assert users
    assert all(path.is_relative_to(package / "engine" / "native") for path in users)
