"""Replace the Python source in some folders with its byte code. This runs under Pyodide.

A browser would otherwise compile it all at each launch. Docstrings are left out.
"""

import py_compile
import sys
from pathlib import Path

# These are read as text: by Alembic, and by anyio for its lazy imports.
READ_AS_TEXT = ("burgundy/tables/storage/migrations/", "anyio/__init__.py", "anyio/abc/__init__.py")
WITHOUT_DOCSTRINGS = 2


def compile_folder(folder: Path) -> None:
    for source in sorted(folder.rglob("*.py")):
        name = source.relative_to(folder).as_posix()
        if not name.startswith(READ_AS_TEXT):
            py_compile.compile(
                str(source),
                f"{source}c",
                name,
                doraise=True,
                optimize=WITHOUT_DOCSTRINGS,
                invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
            )
            source.unlink()


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        compile_folder(Path(argument))
