"""Any input gives a record or an edition that saves and loads again, or a plain refusal."""

import json

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from burgundy import BurgundyError, Edition
from burgundy.game.plain_text import player_name
from burgundy.game.record.reader import parse_record
from burgundy.game.record.record import Record, Seat
from burgundy.game.record.writer import write_record
from burgundy.game.setup import Setup
from burgundy.words import Words
from tests.game.helpers import SAVED, TYPED, WITH_EDITION

quickly = settings(
    max_examples=200,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
PIECES = st.sampled_from(
    [
        *"\n\r\t \"'#=:,;.\\>-[]{}09²٣「」“”ａ＃＝媽é\u3000\u200b\u0301\x00\x1a\ud800\udce9",
        *("```", "seat 1", " bot ", "mark ", "name = ", "seed", "end", "length 3", "moves"),
        *("burgundy record 1", "end of record", "begin edition", "end of edition", "[goods]"),
    ]
)
SCRAPS = st.lists(PIECES, max_size=4).map("".join) | st.text(max_size=6)
ENCODINGS = st.sampled_from([None, "utf-8", "utf-16", "utf-16-be", "cp950", "cp1252", "gbk"])


@st.composite
def damaged(draw, samples):
    """A sample with a few edits. Half begin a line, where fewer of them are fatal."""
    lines = draw(st.sampled_from(samples)).splitlines(keepends=True)
    for _ in range(draw(st.integers(1, 3))):
        index = draw(st.integers(0, len(lines) - 1))
        line = lines[index]
        at = draw(st.just(0) | st.integers(0, len(line)))
        lines[index] = line[:at] + draw(SCRAPS) + line[at + draw(st.integers(0, 2)) :]
    text, encoding = "".join(lines), draw(ENCODINGS)
    return text.encode(encoding, "replace") if encoding else text


def fuzz(samples, load, save):
    outcomes = set()

    @quickly
    @given(st.one_of(damaged(samples), damaged(samples), st.binary(), SCRAPS))
    def check(content):
        try:
            loaded = load(content)
        except BurgundyError as error:
            json.dumps(error.params, ensure_ascii=False).encode()
            assert Words("zh-TW").error(error) != str(error)
            outcomes.add("refused")
        else:
            assert load(save(loaded).encode()) == loaded
            outcomes.add("loaded")

    check()
    assert outcomes == {"loaded", "refused"}


def test_any_record_loads_and_saves_or_is_refused():
    fuzz([SAVED, WITH_EDITION, TYPED], parse_record, write_record)


def test_any_edition_loads_and_saves_or_is_refused():
    fuzz([Edition.standard().to_toml()], Edition.from_toml, Edition.to_toml)


@quickly
@given(st.lists(SCRAPS, min_size=1, max_size=3).map("".join))
def test_any_name_that_is_allowed_comes_back_from_a_record(name):
    try:
        seat = Seat(player_name(name), bot=name)
    except BurgundyError:
        seat = Seat()
    try:
        edition = Edition.from_dict(Edition.standard().to_dict() | {"name": name})
    except BurgundyError:
        edition = None
    record = Record(Setup.new(1, 7, edition), (seat,))
    assert parse_record(write_record(record).encode()) == record
