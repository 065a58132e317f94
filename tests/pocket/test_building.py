"""`burgundy pocket`: what it writes, and what it leaves alone."""

import json
import re
import shutil
from pathlib import Path

from typer.testing import CliRunner

from burgundy.cli.app import app
from burgundy.pocket.building.packs import files_in
from burgundy.pocket.building.shell import static_files
from burgundy.pocket.building.site import write_site
from burgundy.pocket.building.tools import LIBRARIES, TOOLS_VARIABLE, Tools
from tests.pocket.sites import application_of, part_of

CHECKOUT = Path(__file__).parents[2]


def pocket(*arguments):
    return CliRunner().invoke(app, ["pocket", *map(str, arguments), "--lang", "en"])


def test_the_browser_gets_the_libraries_that_the_server_is_tested_with():
    pins = set(re.findall(r"^[\w-]+==\S+$", LIBRARIES.read_text("utf-8"), re.MULTILINE))
    tested = set(re.findall(r"^[\w-]+==[^;\s]+", (CHECKOUT / "constraints.txt").read_text(), re.M))
    assert [pin.partition("=")[0] for pin in pins - tested] == ["numpy"]


def test_a_folder_with_other_files_is_refused_and_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    result = pocket(tmp_path)
    assert (result.exit_code, files_in(tmp_path)) == (1, {"index.html": b"Mine"})
    assert "holds other files" in result.stderr


def test_a_tool_that_cannot_be_fetched_is_named_and_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv(TOOLS_VARIABLE, str(tmp_path / "tools"))
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    result = pocket(tmp_path / "site")
    assert result.exit_code == 1
    assert re.search(r"stopped at (pyodide|nodejs)\S+ A first build needs", result.stderr)
    assert [*(tmp_path / "tools").iterdir(), *(tmp_path / "site").iterdir()] == []


def test_a_build_replaces_the_one_before_and_keeps_its_owners_files(site, tmp_path):
    tools, folder = Tools(), shutil.copytree(site, tmp_path / "site")
    (folder / "CNAME").write_text("games.example")
    before, application = files_in(folder), application_of(site)
    write_site(folder, tools, application, static_files(tools) | {"static/new.css": b""})
    build = json.loads((folder / "build.json").read_bytes())
    assert [path.name for path in folder.glob("app-*")] == [f"app-{build['id']}"]
    assert {*files_in(folder / "parts", "parts/")} == {part["file"] for part in build["parts"]}
    write_site(folder, tools, application, static_files(tools))
    assert files_in(folder) == before


def test_the_site_holds_no_path_of_this_machine(site):
    files = application_of(site) | part_of(site, "pages")
    assert [name for name, content in files.items() if bytes(CHECKOUT) + b"/" in content] == []
