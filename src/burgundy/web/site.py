"""How this server is reached."""

from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit


@dataclass(frozen=True)
class Site:
    """The addresses under which a server answers.

    `network_url` is set when it listens beyond this machine; `public_url` is the address that
    players type, if a proxy or tunnel stands in front.
    """

    network_url: str | None = None
    public_url: str | None = None
    host_names: tuple[str, ...] = ()
    log_requests: bool = False

    @property
    def reachable(self) -> bool:
        """Whether another device can open a link to this server."""
        return bool(self.network_url or self.public_url)

    def answers_to(self, host: str) -> bool:
        """Whether a Host header names this server.

        A stranger's name that resolves to our address would let their pages read ours.
        A number cannot be made to do that.
        """
        name = host_name(host)
        if not name:
            return False
        if is_local(name) or name in self.host_names:
            return True
        if self.public_url and name == urlsplit(self.public_url).hostname:
            return True
        return self.network_url is not None and _is_number(name)

    def trusts(self, origin: str, host: str) -> bool:
        """Whether an Origin header is that of our own pages."""
        host = host.lower()
        return origin.lower() in (f"http://{host}", f"https://{host}", self.public_url)

    def url_for_others(self, scheme: str, host: str) -> str:
        """The root of links that other devices are to open."""
        if self.public_url:
            return self.public_url
        if self.network_url and is_local(host_name(host)):
            return self.network_url
        return f"{scheme}://{host}"


def host_name(host: str) -> str:
    """The name in a Host header, without its port. Empty if the header is malformed."""
    try:
        parts = urlsplit(f"//{host}")
        parts.port  # noqa: B018 (reading it checks it)
    except ValueError:
        return ""
    well_formed = parts.netloc == host and "@" not in host
    return (parts.hostname or "") if well_formed else ""


def is_local(name: str) -> bool:
    """Whether a host name can only mean this machine."""
    return name == "localhost" or (_is_number(name) and ip_address(name).is_loopback)


def _is_number(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
