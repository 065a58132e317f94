"""The files that a browser reads itself: the loading page, scripts, styles, art and manifests."""

import json
from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from burgundy.pocket.building.application import PACKAGE
from burgundy.pocket.building.packs import files_in
from burgundy.pocket.building.tools import Tools
from burgundy.web.manifest import manifest
from burgundy.words import LANGUAGES, Words

POCKET = Path(__file__).parents[1]
TEMPLATES = POCKET / "templates"
SERVICE_WORKER = "static/pocket/workers/service-worker.js"

# The library is written as a plain script, which puts itself on `this`.
_XZ_AS_A_MODULE = """const holder = {};
(function () {
%s
}).call(holder);
export const { XzReadableStream } = holder["xz-decompress"];
"""


def static_files(tools: Tools) -> dict[str, bytes]:
    """All that lies under a build's `static/`."""
    decoder = (tools.xz_decoder() / "xz-decompress.js").read_text("utf-8")
    return {
        **files_in(PACKAGE / "web" / "static", "static/"),
        **files_in(POCKET / "static", "static/pocket/"),
        "static/pocket/vendor/xz.js": (_XZ_AS_A_MODULE % decoder).encode(),
    }


def loading_page(build_id: str, first_panel: str) -> bytes:
    """The shell, in both languages at once. Its styles show the one that applies."""
    templates = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = templates.get_template("index.html").render(
        build_id=build_id,
        first_panel=first_panel,
        static=partial(_static, build_id),
        both=_in_both_languages,
        words={code: Words(code) for code in LANGUAGES},
        modules=sorted(files_in(POCKET / "static" / "shell", "pocket/shell/")),
    )
    return page.encode()


def manifests(build_id: str) -> dict[str, bytes]:
    """What a phone needs to put the site on its home screen, for each language."""
    static = partial(_static, build_id)
    return {
        f"manifest-{code}.json": json.dumps(manifest(Words(code), "./", static)).encode()
        for code in LANGUAGES
    }


def _static(build_id: str, path: str) -> str:
    return f"app-{build_id}/static/{path}"


def _in_both_languages(key: str) -> Markup:
    versions = (Words(code) for code in LANGUAGES)
    span = Markup('<span lang="{}">{}</span>')
    return Markup().join(span.format(words.html_lang, words.say(key)) for words in versions)
