"""Write the scripts' types from the application's: every `TypedDict` and `TypeAlias` in `web/`.

With `--check`, only say whether the file is up to date.
"""

import argparse
import ast
import importlib
import inspect
import itertools
import json
import pkgutil
import sys
import typing
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, TypeAlias, Union

from pydantic import BaseModel

import burgundy.web

TARGET = Path(burgundy.web.__file__).with_name("static") / "types.d.ts"
HEADING = "// What the application sends. Do not edit: scripts/write_types.py writes this file.\n"
SIMPLE = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
}


class Declarations:
    """TypeScript for some types, and for all that they are made of."""

    def __init__(self) -> None:
        self._origins: dict[str, object] = {}
        self._texts: dict[str, str] = {}

    def text(self) -> str:
        return "\n".join([HEADING, *(self._texts[name] for name in sorted(self._texts))])

    def add_module(self, module: ModuleType) -> None:
        annotations = inspect.get_annotations(module)
        for name, value in inspect.getmembers(module):
            if typing.is_typeddict(value) and value.__module__ == module.__name__:
                self.written(value)
            elif annotations.get(name) is TypeAlias:
                self._claim(name, value)
                self._texts[name] = f"export type {name} = {self.written(value)};\n"

    def written(self, hint: Any) -> str:
        """A Python type as TypeScript spells its JSON."""
        origin, parts = typing.get_origin(hint), typing.get_args(hint)
        if origin in (Annotated, NotRequired):
            return self.written(parts[0])
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.written, parts)))
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (dict, Mapping):
            return f"Record<string, {self.written(parts[1])}>"
        if origin in (list, Sequence, tuple):
            item = " | ".join(dict.fromkeys(self.written(part) for part in parts if part != ...))
            return f"({item})[]" if "|" in item else f"{item}[]"
        if hint in SIMPLE:
            return SIMPLE[hint]
        if typing.is_typeddict(hint) or (isinstance(hint, type) and issubclass(hint, BaseModel)):
            return self._interface(hint)
        raise TypeError(f"A script cannot be sent {hint}.")

    def _claim(self, name: str, origin: object) -> None:
        if self._origins.setdefault(name, origin) != origin:
            raise TypeError(f"Two types are called {name}: {origin} and {self._origins[name]}.")

    def _interface(self, shape: Any) -> str:
        name: str = shape.__name__
        is_known = name in self._origins
        self._claim(name, shape)
        if not is_known:
            self._texts[name] = "".join(self._lines(shape))
        return name

    def _lines(self, shape: Any) -> Iterator[str]:
        source = ast.parse(inspect.getsource(shape)).body[0]
        assert isinstance(source, ast.ClassDef)
        scope = vars(sys.modules[shape.__module__])
        bases = [scope[ast.unparse(base)] for base in source.bases]
        extended = ", ".join(self.written(base) for base in bases if typing.is_typeddict(base))
        if about := ast.get_docstring(source):
            yield f"/** {about} */\n"
        yield f"export interface {shape.__name__}{extended and ' extends '}{extended} {{\n"
        for statement, following in itertools.pairwise([*source.body, None]):
            if isinstance(statement, ast.AnnAssign):
                key = ast.unparse(statement.target)
                hint = shape.__annotations__[key]
                mark = "?" if typing.get_origin(hint) is NotRequired else ""
                if isinstance(following, ast.Expr):
                    yield f"  /** {ast.literal_eval(following.value)} */\n"
                yield f"  {key}{mark}: {self.written(hint)};\n"
        yield "}\n"


def types_of_the_application() -> str:
    declarations = Declarations()
    for found in pkgutil.walk_packages(burgundy.web.__path__, "burgundy.web."):
        declarations.add_module(importlib.import_module(found.name))
    return declarations.text()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    is_check, text = parser.parse_args().check, types_of_the_application()
    if not is_check:
        TARGET.write_text(text, encoding="utf-8", newline="\n")
    elif TARGET.read_text(encoding="utf-8") != text:
        sys.exit(f"{TARGET.name} is out of date. Run scripts/write_types.py.")


if __name__ == "__main__":
    main()
