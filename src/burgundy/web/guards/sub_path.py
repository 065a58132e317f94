"""Serving under a sub-path, whether a proxy passes that on or cuts it off."""

from starlette.types import ASGIApp, Receive, Scope, Send

from burgundy.web.rendering import ROOT


class SubPath:
    """Gives each request the whole path, and its first part as ASGI's `root_path`."""

    def __init__(self, app: ASGIApp, root: str) -> None:
        self.app = app
        self.root = root

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        ROOT.set(self.root)
        if self.root and scope["type"] != "lifespan":
            scope["root_path"] = self.root
            if not scope["path"].startswith(f"{self.root}/"):
                scope["path"] = self.root + scope["path"]
        await self.app(scope, receive, send)
