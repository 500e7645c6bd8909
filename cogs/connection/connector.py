"""The connections through which discord.py reaches Discord."""

from typing import Any

import aiohttp
from aiohttp.connector import Connection

_LARGEST_WRITE = 2**20  # bytes. A larger one could hold up the event loop, so it is streamed.


class Connector(aiohttp.TCPConnector):
    """Sends a message and its picture in one write. aiohttp would make nine, each a packet."""

    def __init__(self) -> None:
        super().__init__(limit=0)  # as discord.py's own

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        if isinstance(form := req.body, aiohttp.MultipartWriter) and _is_small(req):
            await req.update_body(await form.as_bytes())  # its Content-Type stays
        return await super().connect(req, *args, **kwargs)


def _is_small(request: aiohttp.ClientRequest) -> bool:
    return 0 < int(request.headers.get("Content-Length", 0)) <= _LARGEST_WRITE
