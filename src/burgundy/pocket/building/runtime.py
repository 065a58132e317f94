"""Pyodide and the libraries, cut down to what a browser needs. They change only with their pins."""

import io
import json
import zipfile
from fnmatch import fnmatchcase
from pathlib import Path

from burgundy.pocket.building.packs import Part, files_in, pack, write_files
from burgundy.pocket.building.tools import LIBRARIES, PYODIDE, Tools
from burgundy.words import LANGUAGES

BYTE_CODE = Path(__file__).with_name("byte_code.py")

_STANDARD_LIBRARY = "python_stdlib.zip"
_LOCK_FILE = "pyodide-lock.json"
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_UNUSED_STANDARD = (
    *("_pyrepl/*", "multiprocessing/*", "pydoc_data/*", "unittest/*", "wsgiref/*", "xmlrpc/*"),
    *("doctest.py", "imaplib.py", "mailbox.py", "pdb.py", "pickletools.py", "pydoc.py"),
)
_UNUSED_IN_WHEELS = (
    *("*/tests/*", "*/testing/*", "*.pyi", "*.pxd", "*.pyx", "*.c", "*.h", "*.a"),
    *("*-linux-gnu.so", "*.libs/*", "*_tests.*.so"),
    *("*.dist-info/RECORD", "*.dist-info/sboms/*"),
    *("numpy/f2py/*", "numpy/fft/*", "numpy/polynomial/*", "numpy/random/*"),
    *("pydantic/v1/*", "pydantic/mypy.py", "babel/locale-data/*.dat", "alembic/templates/*"),
    *("sqlalchemy/orm/*", "sqlalchemy/ext/asyncio/*", "sqlalchemy/ext/declarative/*"),
)
_NO_DATE = (1980, 1, 1, 0, 0, 0)


def pyodide_part(tools: Tools) -> Path:
    """The folder of the part that holds the interpreter and its standard library."""

    def make(folder: Path) -> None:
        source = tools.pyodide()
        files = {name: (source / name).read_bytes() for name in _PYODIDE_FILES}
        # It lists packages on other hosts, of which none is used.
        lock = json.loads((source / _LOCK_FILE).read_bytes()) | {"packages": {}}
        files[_LOCK_FILE] = json.dumps(lock).encode()
        with tools.scratch() as standard:
            _extract(source / _STANDARD_LIBRARY, standard, _UNUSED_STANDARD)
            tools.run_under_pyodide(BYTE_CODE, standard)
            files[_STANDARD_LIBRARY] = _zipped(standard)
        Part.write(folder, "python", {f"runtime/{name}": data for name, data in files.items()})

    return tools.kept("python-part", _key(), make)


def libraries(tools: Tools) -> Path:
    """The libraries as byte code, in a folder for Python's path."""

    def make(folder: Path) -> None:
        for wheel in tools.wheels().glob("*.whl"):
            _extract(wheel, folder, _UNUSED_IN_WHEELS)
        tools.run_under_pyodide(BYTE_CODE, folder)

    return tools.kept("libraries", _key(), make)


def libraries_part(tools: Tools) -> Path:
    """The folder of the part that holds the libraries."""

    def make(folder: Path) -> None:
        content = pack(files_in(libraries(tools)))
        Part.write(folder, "libraries", {"runtime/libraries.pack": content})

    return tools.kept("libraries-part", _key(), make)


def _key() -> str:
    recipes = (Path(__file__), Path(__file__).with_name("packs.py"), BYTE_CODE, LIBRARIES)
    return " ".join([PYODIDE, *LANGUAGES, *(recipe.read_text("utf-8") for recipe in recipes)])


def _locale_files() -> set[str]:
    """Babel's data for our languages, and for each that they inherit from."""
    locales = {"root"}
    for language in LANGUAGES.values():
        tags = language.html_lang.split("-")
        locales |= {"_".join(tags[: count + 1]) for count in range(len(tags))}
    return {f"babel/locale-data/{locale}.dat" for locale in locales}


def _extract(archive_file: Path, folder: Path, unused: tuple[str, ...]) -> None:
    locale_files = _locale_files()
    with zipfile.ZipFile(archive_file) as archive:
        for name in archive.namelist():
            is_unused = name.endswith("/") or any(fnmatchcase(name, each) for each in unused)
            if name in locale_files or not is_unused:
                write_files(folder, {name: archive.read(name)})


def _zipped(folder: Path) -> bytes:
    """Not compressed, or each import would have to undo that."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files_in(folder).items():
            archive.writestr(zipfile.ZipInfo(name, _NO_DATE), data)
    return content.getvalue()
