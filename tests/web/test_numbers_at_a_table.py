"""From a table with a corrected edition, every page to read has that table's numbers."""

import re

from burgundy.game.edition.edition import Edition
from burgundy.game.edition.toml_text import edition_to_toml
from tests.web.helpers import another_visitor
from tests.web.pages_helpers import begin, hosting, start

PAGES = ("rules", "aid", "strategy", "rulings")
LINKS = re.compile(rf'href="(/(?:tutorial|{"|".join(PAGES)})\b[^"#]*)')
NAME = "Grandpa"


def corrected_edition() -> bytes:
    tables = {**Edition.standard().to_dict(), "name": NAME}
    tables["triple_points"]["cloister"] = 9
    return edition_to_toml(tables).encode()


def test_a_guest_keeps_the_tables_numbers_whichever_link_they_follow(client):
    assert client.post("/web/edition", content=corrected_edition()).is_success
    table_id, guest = start(client, {"name": "Anne"}, {"open": True}), another_visitor(client)
    pages, to_visit = {}, {f"/rules?table={table_id}"}
    while to_visit:
        path = to_visit.pop()
        pages[path] = guest.get(path).text
        to_visit |= set(LINKS.findall(pages[path])) - set(pages)
    assert set(pages) == {f"/{page}?table={table_id}" for page in (*PAGES, "tutorial")}
    for page in PAGES:
        assert NAME in pages[f"/{page}?table={table_id}"]
        assert NAME not in guest.get(f"/{page}").text


def test_a_stages_table_leads_to_the_guide_with_its_own_numbers(client):
    table_id = begin(client, "stage:sens")
    assert f"/strategy?table={table_id}#" in hosting(client, table_id)["stage"]["guide"]["path"]
