"""Which browser tests run in the pocket host too.

Each must install and start Python afresh, so `make test` takes a few that cover the ground, and
`make test-pocket` takes all that apply.
"""

import inspect
import os
import re
from collections.abc import Callable

EVERY_TEST_VARIABLE = "BURGUNDY_TEST_BOTH_HOSTS"

ALWAYS = {
    "test_one_tap_starts_solo_and_the_home_page_resumes_gives_up_and_deletes_it",
    "test_a_hint_points_out_a_whole_turn_and_marks_the_game",
    "test_my_games_move_to_another_phone_as_a_file",
}

# The pocket host has no line to watch or spoil, no server to restart, no guests, and one window.
_NEEDS_A_SERVER = re.compile(
    r"""\.route\(|route_web_socket|set_offline|\bServer\(|\bserver\b[.,)]|[Pp]roxy|\bline\b[.,)]"""
    r"""|"open"|invit|by_link|idle_seat|seats_link|/devices|new_page\(|cookie"""
    r"""|expect_re|\.on\("re"""
)


def runs_in_pocket(test: Callable) -> bool:
    if test.__name__ in ALWAYS:
        return True
    applies = not _NEEDS_A_SERVER.search(inspect.getsource(test))
    return applies and bool(os.environ.get(EVERY_TEST_VARIABLE))
