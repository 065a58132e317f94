"""What a shared table keeps when its people leave, or play again."""

import pytest

from burgundy.tables.live.rematches import rematch
from burgundy.tables.live.seating import free_seat, resign
from tests.tables.helpers import ANN, BEN, CAI, by_link, refused


@pytest.mark.parametrize("hints", [False, True])
def test_a_rematch_has_hints_only_if_the_game_had(service, hints):
    table_id = by_link(service, BEN, hints=hints)
    resign(service, table_id, BEN)
    assert rematch(service, table_id, ANN).hints_allowed is hints


def test_a_resigned_seat_is_not_opened_to_a_newcomer(service):
    table_id = by_link(service, BEN, CAI)
    resign(service, table_id, CAI)
    with refused("seat_in_use"):
        free_seat(service, table_id, ANN, 2)
