"""Each command's flags. They import what is heavy only when they run, so `--help` is quick."""
