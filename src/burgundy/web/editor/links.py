"""A position inside a link."""

from burgundy.game.position.reader import MAX_POSITION_KIB
from burgundy.tables.limits import KIB
from burgundy.web.packed_links import PackedLinks

POSITION_LINKS = PackedLinks("/position", "p", MAX_POSITION_KIB * KIB)
