"""The files that people double-click. Wine is too large for this suite: see docs/figures.md."""

import importlib.util
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1]


@pytest.fixture
def start(tmp_path, monkeypatch):
    """The script, in a small project, with a log in place of pip and the game."""
    spec = importlib.util.spec_from_file_location("start", PROJECT / "scripts" / "start.py")
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)
    (tmp_path / "src").mkdir()
    (tmp_path / "src" / "game.py").write_text("first")
    script.PROJECT, script.STAMP, script.log = tmp_path, tmp_path / "installed", []
    script.install = lambda: script.log.append("install")
    monkeypatch.setattr(subprocess, "call", lambda _command: script.log.append("play") or 0)
    monkeypatch.setattr(sys, "argv", ["start.py"])
    return script


def test_it_installs_once_and_again_for_a_new_release(start):
    start.main()
    start.main()
    (start.PROJECT / "src" / "game.py").write_text("second")
    start.main()
    assert start.log == ["install", "play", "play", "install", "play"]


def test_a_failed_installation_is_explained_and_not_taken_for_done(start, monkeypatch, capsys):
    def fail():
        raise subprocess.CalledProcessError(1, "pip")

    start.install = fail
    monkeypatch.setenv("LANG", "zh_TW.UTF-8")
    assert (start.main(), start.log, start.STAMP.exists()) == (1, [], False)
    assert "請檢查網路連線" in capsys.readouterr().out


@pytest.mark.parametrize(("version", "status"), [((3, 10), 1), ((3, 11), 0), ((3, 16), 1)])
def test_it_knows_which_pythons_will_do(start, monkeypatch, version, status):
    monkeypatch.setattr(sys, "argv", ["start.py", "--check"])
    monkeypatch.setattr(sys, "version_info", version)
    assert start.main() == status


@pytest.mark.parametrize(
    ("suitable", "ran"), [(0, "python3.15 scripts/start.py"), (1, "open scripts/get-python.html")]
)
def test_the_macs_file_starts_the_game_or_says_where_to_get_python(tmp_path, suitable, ran):
    for name in ("open", *(f"python3.{minor}" for minor in range(11, 16))):
        fake = tmp_path / name
        fake.write_text(f'#!/bin/sh\n[ "$2" = --check ] && exit {suitable}\necho {name} "$@"\n')
        fake.chmod(0o755)
    output = subprocess.run(
        [PROJECT / "Play-on-Mac.command"],
        env={"PATH": f"{tmp_path}:/usr/bin:/bin"},
        capture_output=True,
        text=True,
        check=False,
    ).stdout
    assert output.splitlines()[-1] == ran


def test_the_windows_file_keeps_its_line_ends():
    content = (PROJECT / "Play-on-Windows.bat").read_bytes()
    assert content.count(b"\n") == content.count(b"\r\n") > 0
