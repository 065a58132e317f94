"""The host itself, which runs under Pyodide in a web worker."""
