"""All that knows numba or LLVM: the decorators, their cache, structs and lanes."""
