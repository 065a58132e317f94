"""An error's English sentence and its catalogue entries are written apart. This ties them."""

import ast
from pathlib import Path

import pytest

import burgundy
from burgundy.words import LANGUAGES
from burgundy.words.catalogues import PLACEHOLDER, RULE_NUMBER, domains, entries

ERRORS = {"ArenaError", "BotError", "IllegalMove", "MalformedMove", "OptionError"}


def raised_in(room):
    """Each code that is written out where its error is made, with the names of its params."""
    for path in (Path(burgundy.__file__).parent / room).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in ERRORS:
                code, params = node.args[0], {keyword.arg for keyword in node.keywords}
                if isinstance(code, ast.Constant) and None not in params:
                    yield code.value, params


@pytest.mark.parametrize("room", ["game", "lab"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_an_error_brings_all_that_its_entry_asks_for(room, language):
    """If it did not, the entry would give way to the English sentence without a sign."""
    known = {key: forms for domain in domains() for key, forms in entries(language, domain).items()}
    raised = list(raised_in(room))
    assert len(raised) > 5
    for code, params in raised:
        asked = PLACEHOLDER.findall(RULE_NUMBER.sub("", " ".join(known[f"error.{code}"])))
        assert set(asked) <= params, code
