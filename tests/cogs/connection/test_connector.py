from io import BytesIO

import aiohttp
import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from cogs.connection.connector import Connector

PICTURE = bytes(range(256)) * 400


@pytest.fixture
async def echo():
    async def names_and_contents(request):
        fields = (await request.post()).items()
        read = {name: v if isinstance(v, str) else v.file.read().hex() for name, v in fields}
        return web.json_response(read)

    app = web.Application()
    app.router.add_post("/", names_and_contents)
    async with TestServer(app) as server:
        yield server.make_url("/")


async def test_a_message_and_its_picture_leave_in_one_piece_and_arrive_whole(echo):
    pieces = []

    async def note(session, context, sent):
        pieces.append(sent.chunk)

    trace = aiohttp.TraceConfig()
    trace.on_request_chunk_sent.append(note)
    form = aiohttp.FormData({"payload_json": '{"content": "Ваш ход"}'})
    form.add_field("files[0]", BytesIO(PICTURE), filename="table.png")
    async with aiohttp.ClientSession(connector=Connector(), trace_configs=[trace]) as session:
        read = await (await session.post(echo, data=form)).json()
    assert read == {"payload_json": '{"content": "Ваш ход"}', "files[0]": PICTURE.hex()}
    assert len([piece for piece in pieces if piece]) == 1


@pytest.mark.filterwarnings("error::ResourceWarning")
@pytest.mark.parametrize("content", [PICTURE, PICTURE * 80], ids=["picture", "export"])
@pytest.mark.parametrize("status", [429, 502])
async def test_a_file_arrives_whole_at_a_second_try(monkeypatch, status, content):
    received = []

    async def refuse_once(request):
        received.append((await request.post())["files[0]"].file.read())
        if len(received) > 1:
            return web.Response(status=204)
        headers = {"Content-Type": "application/json", "Via": "1.1 google"}
        return web.Response(body=b'{"retry_after": 0}', status=status, headers=headers)

    app = web.Application(client_max_size=2 * len(content))
    app.router.add_post("/webhooks/1/token", refuse_once)
    async with TestServer(app) as server, aiohttp.ClientSession(connector=Connector()) as session:
        monkeypatch.setattr(discord.http.Route, "BASE", str(server.make_url("")))
        webhook = discord.Webhook.partial(1, "token", session=session)
        await webhook.send(file=discord.File(BytesIO(content), "table.png"))
    assert received == [content, content]
