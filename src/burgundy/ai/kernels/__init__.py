"""The AI's compiled code. It shares one folder because the folder keys the compiler's cache."""
