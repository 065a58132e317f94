"""Who is calling a route, and the service that serves them."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from burgundy.tables.household import Player
from burgundy.tables.players import current_player
from burgundy.tables.service import TableService
from burgundy.tables.table import Who
from burgundy.tables.visitors import identify
from burgundy.web.guards.rates import Rates
from burgundy.web.rendering import words_for
from burgundy.web.site import Site


class Caller:
    """One request's or socket's browser.

    The first use of `visitor` or `who` asks the database, so it belongs in work that the host runs.
    """

    def __init__(self, connection: HTTPConnection) -> None:
        self._connection = connection
        self._site: Site = connection.app.state.site
        self.service: TableService = connection.app.state.service
        self.cookie: str = connection.state.cookie
        self.words = words_for(connection)
        self._visitor: str | None = None

    @property
    def visitor(self) -> str:
        """The visitor's id."""
        # Python 3.11's cached_property would hold one lock for all callers meanwhile.
        if self._visitor is None:
            self._visitor = identify(self.service, self.cookie)
        return self._visitor

    @property
    def player(self) -> Player:
        """The visitor's current player. Each use asks the database."""
        return current_player(self.service, self.visitor)

    @property
    def who(self) -> Who:
        """The visitor, with no seat in hand."""
        return Who(self.visitor)

    @property
    def reachable(self) -> bool:
        """Whether another device can open this server's links."""
        return self._site.reachable

    def link(self, path: str) -> str:
        """A whole address that other devices can open."""
        scheme, host = self._connection.scope["scheme"], self._connection.headers["host"]
        return self._site.url_for_others(scheme, host) + path

    def count_new_table(self) -> None:
        """Raise `TooMany` if the caller has been making tables too fast."""
        rates: Rates = self._connection.app.state.rates
        rates.count_table(self._connection)


async def _caller(connection: HTTPConnection) -> Caller:
    return Caller(connection)


CallerDep = Annotated[Caller, Depends(_caller)]


async def _service(connection: HTTPConnection) -> TableService:
    service: TableService = connection.app.state.service
    return service


ServiceDep = Annotated[TableService, Depends(_service)]
