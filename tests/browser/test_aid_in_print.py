"""The player aid on paper."""

import re

import pytest

from tests.browser.helpers import DESKTOP

COLOURS = """() => [...document.querySelectorAll('.aid :is(h1, h2, section, p, li, dd)')]
  .map((each) => getComputedStyle(each))
  .map((style) => [style.color, style.backgroundColor])"""


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_the_aid_prints_on_one_page_in_landscape(visit, language):
    page = visit(DESKTOP, language)
    page.goto("/aid")
    for paper in ("A4", "Letter"):
        printed = page.pdf(format=paper, landscape=True)
        assert len(re.findall(rb"/Type\s*/Page\b", printed)) == 1, paper


def test_the_aid_prints_alike_from_both_themes(visit):
    page = visit(DESKTOP, "en")
    page.goto("/aid")
    page.emulate_media(media="print", color_scheme="light")
    light = page.evaluate(COLOURS)
    page.emulate_media(media="print", color_scheme="dark")
    assert page.evaluate(COLOURS) == light
