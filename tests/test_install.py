"""Installed outside the checkout, `burgundy` serves a game."""

import json
import os
import shutil
import site
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
import venv
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PATIENCE_SECONDS = 300


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A fresh git repository of the project's files as they are now."""
    folder = tmp_path_factory.mktemp("repository")
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    run("git", "init", "--quiet", cwd=folder)
    run("git", "add", ".", cwd=folder)
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    run("git", *identity, "commit", "--quiet", "--no-gpg-sign", "-m", "Test", cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", folder, cwd=repository)
    return next(folder.glob("*.whl"))


def install(source, folder):
    """An environment with its own copy of the package, which borrows only the dependencies."""
    venv.create(folder)
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    packages = run(python, "-c", "import site; print(site.getsitepackages()[-1])", cwd=folder)
    Path(packages.strip(), "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    flags = ("--no-deps", "--no-build-isolation", "--ignore-installed", "--no-compile")
    run(python, "-m", "pip", "install", *flags, source, cwd=folder)
    assert str(folder) in run(python, "-c", "import burgundy; print(burgundy.__file__)", cwd=folder)
    return python.with_name("burgundy")


def fetch(url, body=None, token=None):
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    request = urllib.request.Request(url, body and json.dumps(body).encode(), headers)
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(request, timeout=PATIENCE_SECONDS) as response:
        return response.read()


@contextmanager
def serving(command, folder, settings):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    arguments = ["serve", "--port", str(port), "--database", f"sqlite:///{folder}/games.sqlite"]
    environment = os.environ | {"NUMBA_CACHE_DIR": str(folder / "cache")} | settings
    server = subprocess.Popen([command, *arguments], cwd=folder, env=environment)
    url = f"http://127.0.0.1:{port}"
    deadline = time.monotonic() + PATIENCE_SECONDS
    try:
        while True:
            assert server.poll() is None
            assert time.monotonic() < deadline
            try:
                fetch(f"{url}/healthz")
                break
            except (urllib.error.URLError, ConnectionError):
                time.sleep(0.2)
        yield url
    finally:
        server.kill()
        server.wait()


def test_the_wheel_holds_every_file_of_the_package(repository, wheel):
    sources = repository / "src"
    files = {path.relative_to(sources).as_posix() for path in sources.rglob("*") if path.is_file()}
    with zipfile.ZipFile(wheel) as archive:
        assert files <= set(archive.namelist())


@pytest.mark.parametrize("source", ["wheel", "git"])
@pytest.mark.long
def test_an_installed_copy_serves_a_game(source, repository, wheel, tmp_path):
    command = install(wheel if source == "wheel" else f"git+{repository.as_uri()}", tmp_path)
    # Both hold the same files, so one starts with the compiler, and the other without.
    settings = {"NUMBA_DISABLE_JIT": "1"} if source == "git" else {}
    with serving(command, tmp_path, settings) as url:
        assert "勃根地".encode() in fetch(f"{url}/?lang=zh-TW")
        table = json.loads(fetch(f"{url}/api/tables", {"seats": [{"name": "Red"}]}))
        address, token = f"{url}/api/tables/{table['id']}", table["seats"][0]["token"]
        state = json.loads(fetch(address, token=token))
        move = {"move": state["legal_moves"][0], "version": state["version"]}
        assert json.loads(fetch(f"{address}/moves", move, token))["view"]["played"]
        assert fetch(f"{url}/tables/{table['id']}").lower().startswith(b"<!doctype html>")


def test_importing_the_package_loads_nothing_heavy():
    script = "import sys, burgundy, burgundy.cli.app; print(*sys.modules)"
    loaded = set(run(sys.executable, "-c", script, cwd=ROOT).split())
    assert "burgundy" in loaded
    assert not loaded & {"numba", "numpy", "fastapi", "sqlalchemy"}
