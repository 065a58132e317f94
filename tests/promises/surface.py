"""What a release offers, as lists of facts by subject.

A later release must state each fact again, except those that begin with "needs": it may drop
these, and may add none.
"""

import inspect
import io
import re
import runpy
import sys
from contextlib import redirect_stdout, suppress
from dataclasses import fields, is_dataclass
from importlib import import_module
from unittest.mock import patch

from burgundy import BurgundyError, Edition, Game, lab

NEEDS = "needs "

_MODULES = ("burgundy", "burgundy.ai", "burgundy.ai.coach", "burgundy.lab")
_MADE_BY_USERS = ("Game", "Options", "HeadStart", "BatchedGames")
_SECTION = re.compile(r"^(\w[\w ]*):\n((?:  .*\n)+)", re.MULTILINE)
_ENTRY = re.compile(r"^  \S.*\n(?:   .*\n)*", re.MULTILINE)


def python_surface(is_public):
    """Names, members and arguments. `is_public` says which members count."""
    surface = {}
    for module in map(import_module, _MODULES):
        surface[module.__name__] = sorted(module.__all__)
        for name in module.__all__:
            value = getattr(module, name)
            if inspect.isfunction(value) or name in _MADE_BY_USERS:
                surface[f"{name}()"] = _arguments(value)
            if inspect.isclass(value):
                surface |= _members(name, value, is_public)
                bases = [base.__name__ for base in value.__mro__[1:]]
                surface[name] += [f"is a {base}" for base in bases if is_public(base)]
    for name, example in _examples().items():
        surface |= _members(f"a {name}", example, is_public)
    return surface


def _examples():
    """Objects show the members that their classes do not, and the parts that have no name."""
    game = Game(players=1, seed=7)
    view = game.view(0)
    return {
        "game": game,
        "view": view,
        "player": view.me,
        "solo rival": view.aaron,
        "stack": view.aaron.estate[0],
        "pile": view.goods_piles[0],
        "decision": view.decision,
        "move": view.legal_moves()[0],
        "game event": game.events()[0],
        "standard edition": Edition.standard(),
        "refusal": view.refusal("end"),
        "batch": lab.BatchedGames(1, seed=7, threads=1),
        "bot maker": lab.load_bot("random"),
    }


def _members(subject, value, is_public):
    names = set(dir(value)) - set(dir(str)) - set(dir(BurgundyError.__base__))
    if is_dataclass(value):
        names |= {field.name for field in fields(value)}
    names = sorted(name for name in names if not name.startswith("_") and is_public(name))
    methods = {name: getattr(value, name, None) for name in names}
    return {subject: names} | {
        f"{subject}.{name}()": _arguments(method)
        for name, method in methods.items()
        if inspect.isfunction(method) or inspect.ismethod(method)
    }


def _arguments(function):
    facts = []
    arguments = [
        one for one in inspect.signature(function).parameters.values() if one.name != "self"
    ]
    for place, argument in enumerate(arguments):
        if argument.kind in (argument.VAR_POSITIONAL, argument.VAR_KEYWORD):
            facts.append(argument.kind.description)
            continue
        if argument.kind != argument.KEYWORD_ONLY:
            facts.append(f"{argument.name} in place {place}")
        if argument.kind != argument.POSITIONAL_ONLY:
            facts.append(f"{argument.name} by name")
        is_needed = argument.default is argument.empty
        facts.append(
            NEEDS + argument.name if is_needed else f"{argument.name}={argument.default!r}"
        )
    return facts


def command_surface(*command):
    """Commands, arguments, flags and defaults, as `--help` gives them."""
    facts = []
    surface = {" ".join(["burgundy", *command]): facts}
    for title, section in _SECTION.findall(_help(command)):
        for place, lines in enumerate(_ENTRY.findall(section)):
            entry = " ".join(lines.split())
            if title == "Commands":
                surface |= command_surface(*command, entry.split()[0])
                continue
            flags = re.match(r"(--?[\w-]+[ ,/]+)*", entry).group()
            for name in re.findall(r"[\w-]+", flags) or [f"argument {place}"]:
                facts.append(f"takes {name}")
                facts += [f"{name}={value}" for value in re.findall(r"\[default: ([^];]*)", entry)]
                facts += [NEEDS + name] if "required]" in entry else []
    return surface


def _help(command):
    with (
        patch.object(sys, "argv", ["burgundy", *command, "--help"]),
        redirect_stdout(io.StringIO()) as output,
        suppress(SystemExit),
    ):
        runpy.run_module("burgundy", run_name="__main__")
    return output.getvalue()


def route_surface(document):
    """Routes, with their fields, statuses and keys, from the OpenAPI document."""
    shapes = document["components"]["schemas"]
    surface = {}
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            facts = []
            for parameter in route.get("parameters", []):
                name = f"{parameter['in']} {parameter['name']}"
                facts += _shape(name, parameter["schema"], shapes)
                facts += [NEEDS + name] if parameter.get("required") else []
            for content in route.get("requestBody", {}).get("content", {}).values():
                facts += _shape("body", content["schema"], shapes)
            for status, response in route["responses"].items():
                facts.append(f"answers {status}")
                for content in response.get("content", {}).values():
                    answer = _shape(status, content.get("schema", {}), shapes)
                    facts += [fact for fact in answer if not fact.startswith(NEEDS)]
            surface[f"{method.upper()} {path}"] = facts
    return surface


def _shape(name, schema, shapes):
    if "$ref" in schema:
        schema = shapes[schema["$ref"].rpartition("/")[2]]
    facts = [f"{name}: {schema['type']}"] if "type" in schema else []
    facts += [f"{name}={schema['default']!r}"] if schema.get("default") is not None else []
    facts += [f"{name} may be {value!r}" for value in schema.get("enum", [])]
    facts += [f"{NEEDS}{name}.{key}" for key in schema.get("required", [])]
    for choice in schema.get("anyOf", []):
        facts += _shape(name, choice, shapes)
    if "items" in schema:
        facts += _shape(f"{name}[]", schema["items"], shapes)
    for key, part in schema.get("properties", {}).items():
        facts += _shape(f"{name}.{key}", part, shapes)
    return facts
