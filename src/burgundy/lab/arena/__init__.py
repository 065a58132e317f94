"""Bots compared over many games.

`running` hands stretches of the `schedule` to an executor. There a `booth` watches a process of
its own, the `referee`, in which the bots play, so that no bot can stop the run. The games come
back in order, and `standings` adds them up.
"""
