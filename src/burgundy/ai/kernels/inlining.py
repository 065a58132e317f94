"""Two ways to compile a function into its callers."""

from burgundy.engine.native.compiling import compile_with

# For a small function in the inner loops, where a call would cost more than its work.
inlined = compile_with(no_cpython_wrapper=True, forceinline=True)
# For a step of a long function. Compiled by itself, each would compile the whole search again.
merged = compile_with(no_cpython_wrapper=True, inline="always")
