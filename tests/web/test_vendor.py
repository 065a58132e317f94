"""The libraries that pages load are the pinned packages' own files."""

import json
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
VENDOR = ROOT / "src" / "burgundy" / "web" / "static" / "vendor"
PINS = json.loads((ROOT / "package.json").read_text("utf-8"))["devDependencies"]


@pytest.mark.parametrize("library", [folder.name for folder in VENDOR.glob("*/")])
def test_a_library_is_shipped_as_it_is_pinned_and_with_its_licence(library):
    package, shipped = ROOT / "node_modules" / library, VENDOR / library
    assert json.loads((package / "package.json").read_text("utf-8"))["version"] == PINS[library]
    names = [path.relative_to(shipped) for path in shipped.rglob("*") if path.is_file()]
    assert Path("LICENSE") in names
    for name in names:
        assert (shipped / name).read_bytes() == (package / name).read_bytes(), name
