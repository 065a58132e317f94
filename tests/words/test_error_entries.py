"""An error is a code and its params. Only the catalogues word it."""

import ast
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import burgundy
from burgundy import Game, RecordError
from burgundy.match.errors import MatchError
from burgundy.phrases.catalogues import PLACEHOLDER, RULE_NUMBER, domains, entries
from burgundy.words import LANGUAGES, Words

NODES = [
    node
    for path in Path(burgundy.__file__).parent.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
]


def error_classes():
    """The names of all that take a code first."""
    classes = [node for node in NODES if isinstance(node, ast.ClassDef)]
    names = {"BurgundyError"}
    while (
        heirs := {
            each.name
            for each in classes
            if names & set(map(ast.unparse, each.bases)) and "__init__" not in ast.unparse(each)
        }
        - names
    ):
        names |= heirs
    return names


def raised():
    """Each code that is written out where its error is made, with the names of its params."""
    names = error_classes()
    for node in NODES:
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names:
            code, params = node.args[0], {keyword.arg for keyword in node.keywords}
            if isinstance(code, ast.Constant) and None not in params:
                yield code.value, params


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_error_brings_all_that_its_entry_asks_for(language):
    known = {key: forms for domain in domains() for key, forms in entries(language, domain).items()}
    errors = list(raised())
    assert len(errors) > 150
    for code, params in errors:
        asked = PLACEHOLDER.findall(RULE_NUMBER.sub("", " ".join(known[f"error.{code}"])))
        assert set(asked) <= params, code


def test_an_error_s_text_is_its_english_entry():
    error = MatchError("name_too_long", limit=24, length=30)
    assert str(error) == error.sentence == Words("en").error(error)
    assert repr(error) == "MatchError('A name may have 24 characters; this one has 30.')"


def test_an_error_passes_between_processes_whole():
    with pytest.raises(RecordError) as refusal:
        Game.from_record("players 1\nseed 7\nend")
    for error in (refusal.value, MatchError("name_too_long", limit=24, length=30)):
        copy = pickle.loads(pickle.dumps(error))
        assert (repr(copy), copy.code, copy.params) == (repr(error), error.code, error.params)


def test_a_refusal_that_is_never_told_reads_no_catalogue():
    program = (
        "import sys, burgundy; refusal = burgundy.Game(1, seed=7).view(0).refusal('end');"
        "print(refusal.code, 'babel' in sys.modules)"
    )
    said = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert said.stdout.split() == [b"must_play", b"False"]
