"""What the pages' routes take."""

from typing import Annotated

from fastapi import Depends, Request


async def _read_body(request: Request) -> bytes:
    return await request.body()


# A file's bytes as they were saved. The guards have bounded their size.
RawBody = Annotated[bytes, Depends(_read_body)]
