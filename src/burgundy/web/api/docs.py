"""The OpenAPI document as a page that needs no script and no other host."""

import json
import re
from dataclasses import dataclass
from typing import Any

from fastapi import Request, Response
from markupsafe import Markup, escape

from burgundy.web.rendering import render
from burgundy.web.routing import new_router

Schema = dict[str, Any]

_CODE = re.compile(r"`([^`]+)`")

router = new_router()


@dataclass(frozen=True)
class Field:
    """One row of a table of keys or parameters."""

    name: str
    type: Markup
    required: bool
    about: Markup


@router.get("/docs")
def docs(request: Request) -> Response:
    """Every public route and the shapes that it takes and gives."""
    document = request.app.openapi()
    schemas = document["components"]["schemas"]
    root = str(request.base_url).rstrip("/")
    routes = [
        _route(method.upper(), path, operation, root, schemas)
        for path, operations in document["paths"].items()
        for method, operation in operations.items()
    ]
    shapes = [
        {"name": name, "about": _prose(schema), "fields": _fields(schema)}
        for name, schema in schemas.items()
    ]
    return render(
        request, "api_docs.html", about=_prose(document["info"]), routes=routes, shapes=shapes
    )


def _route(method: str, path: str, operation: Schema, root: str, schemas: Schema) -> Schema:
    body = _content(operation.get("requestBody", {}))
    command = ["curl"] if method == "GET" else ["curl", "-X", method]
    command.append(root + path.replace("{id}", "$ID"))
    if "security" in operation:
        command.append('-H "Authorization: Bearer $TOKEN"')
    if body:
        command.append(f"-d '{json.dumps(schemas[_name(body)]['examples'][0])}'")
    return {
        "anchor": operation["operationId"],
        "method": method,
        "path": path,
        "about": _prose(operation),
        "body": body and _type(body),
        "command": " ".join(command),
        "parameters": [
            Field(each["name"], _type(each["schema"]), each["required"], _about(each["schema"]))
            for each in operation.get("parameters", ())
            if each["in"] == "query"
        ],
        "answers": [
            {"status": status, "type": _type(_content(answer)), "about": _prose(answer)}
            for status, answer in operation["responses"].items()
        ],
    }


def _fields(schema: Schema) -> list[Field]:
    return [
        Field(name, _type(field), name in schema.get("required", ()), _about(field))
        for name, field in schema["properties"].items()
    ]


def _content(carrier: Schema) -> Schema:
    return next((each["schema"] for each in carrier.get("content", {}).values()), {})


def _name(reference: Schema) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def _type(schema: Schema) -> Markup:
    if "$ref" in schema:
        return Markup('<a href="#shape-{0}">{0}</a>').format(_name(schema))
    if "anyOf" in schema:
        return Markup(" or ").join(map(_type, schema["anyOf"]))
    if "items" in schema:
        return Markup("list of ") + _type(schema["items"])
    if isinstance(values := schema.get("additionalProperties"), dict):
        return Markup("map of ") + _type(values)
    return escape(schema.get("type", "anything"))


def _about(schema: Schema) -> Markup:
    default = f" Default: `{json.dumps(schema['default'])}`." if "default" in schema else ""
    return _prose({"description": schema.get("description", "") + default})


def _prose(described: Schema) -> Markup:
    return Markup(_CODE.sub(r"<code>\1</code>", str(escape(described.get("description", "")))))
