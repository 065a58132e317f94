"""What the pages' routes take and give."""

from typing import Annotated

from fastapi import Depends, Request

from burgundy.tables.opening import Opened


async def _read_body(request: Request) -> bytes:
    return await request.body()


# A file's bytes as they were saved. The guards have bounded their size.
RawBody = Annotated[bytes, Depends(_read_body)]


def way_to(opened: Opened, page: str = "") -> dict[str, str]:
    """Where the browser goes to find a new table."""
    return {"id": opened.table.id, "url": f"/tables/{opened.table.id}{page}"}
