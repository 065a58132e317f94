"""Which edition a visitor plays with. Their own is kept among their settings."""

from burgundy.game.edition.edition import Edition
from burgundy.game.edition.toml_text import edition_to_toml
from burgundy.game.errors import BurgundyError
from burgundy.tables.service import TableService
from burgundy.tables.visitors import remember, settings

_SETTING = "edition"


def own_edition(service: TableService, visitor: str) -> Edition | None:
    """Anyone may store any JSON in their settings, so a faulty one is passed over."""
    text = settings(service, visitor).get(_SETTING)
    try:
        return Edition.from_toml(text) if isinstance(text, str) else None
    except BurgundyError:
        return None


def edition_for(service: TableService, *visitors: str) -> Edition:
    """That of the first of these visitors who has their own, or else the server's."""
    owned = (own_edition(service, visitor) for visitor in visitors)
    return next(filter(None, owned), service.edition)


def choose_edition(service: TableService, visitor: str, edition: Edition | None) -> None:
    """None goes back to the server's."""
    text = edition and edition_to_toml(edition.to_dict(), comments=False)
    remember(service, visitor, {_SETTING: text})
