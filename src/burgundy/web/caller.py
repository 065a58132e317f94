"""Who is calling a route, and the hall that serves them."""

from functools import cached_property
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from burgundy.tables.hall import Hall
from burgundy.tables.table import Who
from burgundy.tables.visitors import identify
from burgundy.web.guards.rates import Rates
from burgundy.web.rendering import words_for
from burgundy.web.site import Site
from burgundy.words import Words


class Caller:
    """One request's or socket's browser. `visitor` and `who` ask the database, and so block."""

    def __init__(self, connection: HTTPConnection) -> None:
        self._connection = connection
        self._site: Site = connection.app.state.site
        self.hall: Hall = connection.app.state.hall
        self.cookie: str = connection.state.cookie

    @cached_property
    def visitor(self) -> str:
        """The visitor's id."""
        return identify(self.hall, self.cookie)

    @property
    def who(self) -> Who:
        """The visitor, with no seat in hand."""
        return Who(self.visitor)

    @cached_property
    def words(self) -> Words:
        """The caller's language."""
        return words_for(self._connection)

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
