"""Compiling a function as a part of its caller."""

from burgundy.engine.native.compiling import compile_with

# For a step of a long function. Compiled by itself, each would compile the whole search again.
merged = compile_with(no_cpython_wrapper=True, inline="always")
