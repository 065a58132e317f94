"""What a release left in a phone's browser. `benchmarks/pocket/upgrade.py` runs the release too."""

import json
from pathlib import Path

import pytest

from tests.promises import phone

RELEASES = sorted(Path(phone.__file__).parent.glob(f"releases/*/{phone.STORAGE_FILE}"))


@pytest.mark.parametrize("release", [file.parent for file in RELEASES], ids=lambda path: path.name)
def test_a_phones_storage_opens_whole_and_plays_on(visit, host, release):
    page = visit(storage_state=phone.kept_storage(host.origin, release))
    phone.find_everything(page, json.loads((release / "told-phone.json").read_text("utf-8")))
