"""A server for this machine alone, which opens to the home network when asked, with no restart."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import copy

import uvicorn

from burgundy.server import network
from burgundy.tables.errors import Unavailable
from burgundy.web.site import Site


class _SideServer(uvicorn.Server):
    """Serves the running application on one more socket. The main server hears the signals."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


class OpenableServer(uvicorn.Server):
    """Listening beyond this machine brings up the firewall's prompt, so it waits to be asked."""

    def __init__(self, config: uvicorn.Config, site: Site, port: int) -> None:
        super().__init__(config)
        self._site = site
        self._port = port
        self._sides: dict[str, tuple[_SideServer, asyncio.Task[None]]] = {}
        site.let_phones_join = self._open

    def _open(self) -> None:
        """Listen on each address that the machine has now: a laptop's change with its Wi-Fi."""
        addresses = network.home_addresses()
        for address in set(addresses) - set(self._sides):
            with suppress(Unavailable):  # Another address may do.
                self._serve_also(address, network.listen(address, self._port))
        listening = [address for address in addresses if address in self._sides]
        if not listening:
            raise (
                Unavailable("port_busy", port=self._port)
                if addresses
                else Unavailable("no_network")
            )
        self._site.network_url = network.url_of(listening[0], self._port)

    def _serve_also(self, address: str, listener: socket.socket) -> None:
        config = copy(self.config)
        config.lifespan, config.loaded = "off", False
        side = _SideServer(config)
        self._sides[address] = side, asyncio.create_task(side.serve([listener]))

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for side, _ in self._sides.values():
            side.should_exit = True
        await asyncio.gather(*(serving for _, serving in self._sides.values()))
        await super().shutdown(sockets)
