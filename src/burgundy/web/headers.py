"""The headers and cookies of every answer."""

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from burgundy.phrases.languages import find_language
from burgundy.tables.keys import is_secret, new_secret
from burgundy.web.site import Site, own_path

VISITOR_COOKIE = "burgundy_visitor"
LANGUAGE_COOKIE = "lang"

_LONGEST_COOKIE_LIFE = 400 * 24 * 60 * 60
_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self' data: blob:",
    "media-src 'self' data: blob:",
    "connect-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
)


def security_headers(site: Site) -> dict[str, str]:
    """No page may be framed, but by the pocket host's own shell."""
    framers, frame_option = ("'self'", "SAMEORIGIN") if site.in_browser else ("'none'", "DENY")
    return {
        "Content-Security-Policy": "; ".join([*_POLICY, f"frame-ancestors {framers}"]),
        # With "no-referrer", browsers would send our own forms with "Origin: null".
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
        "X-Frame-Options": frame_option,
        "Cross-Origin-Resource-Policy": "same-origin",
    }


class SecurityHeaders:
    """Adds the content security policy and its kin, and says what may be cached."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self.app = app
        self._raw_headers = MutableHeaders(security_headers(site)).raw

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.raw.extend(self._raw_headers)
                # Files are checked at each use, so an upgrade shows at once. Pages may hold a hand.
                headers.setdefault("Cache-Control", "no-cache" if is_file(scope) else "no-store")
            await send(message)

        await self.app(scope, receive, send_guarded if scope["type"] == "http" else send)


class VisitorCookie:
    """Gives each browser its secret as `state.cookie`, and renews it with every page."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self.app = app
        self.site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or is_file(scope):
            await self.app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        cookie = _visitor_cookie(connection)
        connection.state.newcomer = not is_secret(cookie)
        connection.state.cookie = new_secret() if connection.state.newcomer else cookie

        async def send_with_cookies(message: Message) -> None:
            if message["type"] == "http.response.start":
                _set_cookies(connection, MutableHeaders(scope=message), self.site)
            await send(message)

        await self.app(scope, receive, send_with_cookies if scope["type"] == "http" else send)


def is_file(scope: Scope) -> bool:
    """Whether a request is for a static file."""
    return bool(own_path(scope).startswith("/static/"))


def _visitor_cookie(connection: HTTPConnection) -> str:
    """The first of that name, which has the longest path. Others belong to a server above ours."""
    for header in connection.headers.getlist("cookie"):
        for pair in header.split(";"):
            name, _, value = pair.strip().partition("=")
            if name == VISITOR_COOKIE:
                return value
    return ""


def _set_cookies(connection: HTTPConnection, headers: MutableHeaders, site: Site) -> None:
    is_page = headers.get("content-type", "").startswith("text/html") or "location" in headers
    # Browsers fetch manifests without cookies, and a new one then would cost them their games.
    is_first_use = connection.state.newcomer and connection.scope["method"] == "POST"
    if not (is_page or is_first_use):
        return
    path = site.cookie_path(connection.headers.get("host", ""))
    attributes = f"Path={path}; Max-Age={_LONGEST_COOKIE_LIFE}; SameSite=Lax"
    if connection.scope["scheme"] == "https":
        attributes += "; Secure"
    cookie = f"{VISITOR_COOKIE}={connection.state.cookie}; HttpOnly"
    headers.append("Set-Cookie", f"{cookie}; {attributes}")
    if is_page and (language := find_language(connection.query_params.get("lang"))):
        headers.append("Set-Cookie", f"{LANGUAGE_COOKIE}={language.code}; {attributes}")
