"""What the command line asked of a server."""

from dataclasses import dataclass, field

PLAN_VARIABLE = "_BURGUNDY_PLAN"
"""Carries the plan, as JSON, to worker processes."""


@dataclass(frozen=True)
class Plan:
    """The options of `burgundy serve`, as plain values."""

    host: str | None = None
    port: int | None = None
    share: bool = False
    database: str | None = None
    workers: int = 1
    edition: str | None = None
    bots: list[str] = field(default_factory=list)
    log_requests: bool = False
    public_url: str | None = None
    host_names: list[str] = field(default_factory=list)
    trusted_proxies: list[str] = field(default_factory=list)
    open_browser: bool = False
    network_url: str | None = None
