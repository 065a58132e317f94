"""How today's pages differ from what a release told, beyond what mended.txt lists as meant."""

from pathlib import Path

from tests.promises.comparing import changes
from tests.promises.telling import LISTS

MEANT = Path(__file__).with_name("mended.txt").read_text("utf-8").splitlines()


def check_same(then, now):
    found = changes(_with_titles(then, then), _with_titles(now, then))
    unmeant = [difference for difference in found if difference not in MEANT]
    assert not unmeant, "\n".join(unmeant)


def _with_titles(told, then):
    """Games are matched by their places in the lists, and go by the names that they had then."""
    found = {key: value for key, value in told.items() if not key.startswith((*LISTS, "order"))}
    for name in LISTS:
        labels = told[f"order of {name}"]
        found[f"games {name}"] = len(labels)
        for label, old_label in zip(labels, then[f"order of {name}"], strict=False):
            title = label.rpartition(" #")[0]
            found[f"{name}: {old_label}"] = told[f"{name}: {label}"] | {"title": title}
    return found
