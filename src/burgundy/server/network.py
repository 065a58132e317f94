"""The port to listen on, and the addresses by which a home network knows this machine."""

import errno
import socket
from ipaddress import IPv4Address

import ifaddr

from burgundy.tables.errors import Unavailable

THIS_MACHINE = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
USUAL_PORT = 8000

_PORTS_TO_TRY = 20
_ANY_FREE_PORT = 0
_BACKLOG = 2048
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "vir", "vm", "vbox", "hyper-v", "wsl", "tun", "utun")


def listen(host: str, port: int | None) -> socket.socket:
    """Take a port: the one asked for, or else the first free one from 8000 on."""
    usual_ports = [*range(USUAL_PORT, USUAL_PORT + _PORTS_TO_TRY), _ANY_FREE_PORT]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in usual_ports if port is None else [port]:
        try:
            listener = socket.create_server((host, candidate), family=family, backlog=_BACKLOG)
        except (OSError, TypeError, UnicodeError) as error:
            number = getattr(error, "errno", None)
            # Windows answers "access denied" for ports that it keeps for itself.
            if number == errno.EADDRINUSE or (number == errno.EACCES and port is None):
                continue
            raise Unavailable(
                "cannot_listen", host=host, port=candidate, reason=str(error)
            ) from None
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    raise Unavailable("port_busy", port=port or USUAL_PORT)


def url_of(host: str, port: int) -> str:
    """The address of a server for a browser."""
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def home_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the home network's first."""
    found = [
        (_unlikeliness(adapter.nice_name, IPv4Address(entry.ip)), entry.ip)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str) and _is_usable(IPv4Address(entry.ip))
    ]
    return [address for _, address in sorted(found)]


def own_names() -> list[str]:
    """The names by which a home network may know this machine."""
    name = socket.gethostname().lower().removesuffix(".local")
    return [name, f"{name}.local"]


def _is_usable(address: IPv4Address) -> bool:
    return not (address.is_loopback or address.is_link_local)


def _unlikeliness(adapter: str, address: IPv4Address) -> tuple[bool, bool, bool]:
    is_virtual = adapter.lower().startswith(_VIRTUAL_ADAPTERS) or "virtual" in adapter.lower()
    return is_virtual, not address.is_private, not str(address).startswith("192.168.")
