"""Numba's own output for each entry, retargeted to one WebAssembly object file.

Run the code that calls the entries first: that is how their signatures are found. The process
must have been started with `ENVIRONMENT`.
"""

import inspect
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
from numba import types

from burgundy.engine.native.dispatching import Dispatcher
from burgundy.engine.native.webassembly import name_of
from burgundy.engine.native.webassembly.signatures import NotExportable, describe

_TRIPLE = "wasm32-unknown-emscripten"
_FEATURES = "+simd128,+bulk-memory,+mutable-globals,+sign-ext,+nontrapping-fptoint"
_HOST_ATTRIBUTES = re.compile(r'"(target-cpu|target-features|tune-cpu|probe-stack)"="[^"]*"')
_FULL_SPEED = 3


def export(package: str, object_file: Path, signatures_file: Path) -> None:
    """Write the entries of a package that this process has called, and their signatures."""
    module = llvm.parse_assembly("")
    signatures: dict[str, list[dict[str, Any]]] = {}
    symbols: dict[str, str] = {}
    for dispatcher in _entries_in_use(package):
        name = name_of(dispatcher.py_func)
        signatures[name] = []
        for version, description in _callable_versions(dispatcher):
            symbol = symbols[version.fndesc.mangled_name] = f"kernel_{len(symbols)}"
            signatures[name].append({"symbol": symbol, **description})
            _link_in(module, version)
    _keep_only(module, symbols)
    object_file.write_bytes(_machine_code(module))
    signatures_file.write_text(json.dumps(signatures), "utf-8")


def _entries_in_use(package: str) -> Iterator[Dispatcher]:
    """The entries that were called, and those beside them whose annotations say enough."""
    for name in sorted(name for name in sys.modules if name.startswith(f"{package}.")):
        entries = [
            value
            for value in vars(sys.modules[name]).values()
            if isinstance(value, Dispatcher) and value.is_entry and value.py_func.__module__ == name
        ]
        if not any(dispatcher.overloads for dispatcher in entries):
            continue
        for dispatcher in entries:
            parameters = inspect.signature(dispatcher.py_func).parameters.values()
            if all(parameter.annotation is int for parameter in parameters):
                dispatcher.compile((types.int64,) * len(parameters))
            if dispatcher.overloads:
                yield dispatcher


def _callable_versions(dispatcher: Dispatcher) -> list[tuple[Any, dict[str, Any]]]:
    """An entry may also have versions that take structs, for its compiled callers."""
    versions, objection = [], None
    for version in dispatcher.overloads.values():
        try:
            versions.append((version, describe(version.signature)))
        except NotExportable as error:
            objection = error
    if not versions:
        raise NotExportable(f"{name_of(dispatcher.py_func)} cannot be exported: {objection}")
    return versions


def _link_in(module: Any, version: Any) -> None:
    # This form of a function holds all that it calls, and the cache keeps it.
    code = llvm.parse_bitcode(version.library._get_module_for_linking().as_bitcode())
    for shared in (*code.functions, *code.global_variables):
        if not shared.is_declaration and shared.linkage == llvm.Linkage.linkonce_odr:
            shared.linkage = "weak_odr"  # Or the linker would drop it as unused.
    module.link_in(code)


def _keep_only(module: Any, symbols: dict[str, str]) -> None:
    """Show the entries under plain names, and let the optimiser drop or inline all else."""
    for value in (*module.functions, *module.global_variables):
        if value.name in symbols:
            value.name, value.linkage = symbols[value.name], "external"
        elif not value.is_declaration and not value.name.startswith("llvm."):
            value.linkage = "internal"


def _machine_code(host_module: Any) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        features=_FEATURES, reloc="pic", opt=_FULL_SPEED, codemodel="default"
    )
    module = llvm.parse_assembly(_HOST_ATTRIBUTES.sub("", str(host_module)))
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    tuning = llvm.create_pipeline_tuning_options(speed_level=_FULL_SPEED)
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))
