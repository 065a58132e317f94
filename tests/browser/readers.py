"""Two people whom the pages must suit: one with a phone in Chinese, one at a desk in English."""

import pytest
from playwright.sync_api import Page

from burgundy.words import Words
from tests.browser.helpers import DESKTOP, PHONE, axe_violations, scrolls_sideways, small_targets

IPHONE = {**PHONE, "viewport": {"width": 390, "height": 664}}

for_both_readers = pytest.mark.parametrize(
    ("device", "words"),
    [(IPHONE, Words("zh-TW")), (DESKTOP, Words("en"))],
    ids=["phone", "desktop"],
)


def page_faults(page: Page) -> list[str]:
    sideways = ["it scrolls sideways"] if scrolls_sideways(page) else []
    return axe_violations(page) + small_targets(page) + sideways
