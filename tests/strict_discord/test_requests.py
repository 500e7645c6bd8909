"""The server's answers to discord.py, or to plain HTTP where discord.py would hide them."""

import asyncio
import io
import time

import aiohttp
import discord
import pytest

from cli.simulator.internals import ChannelType
from tests.strict_discord.server import APPLICATION_ID, TOKEN, StrictDiscord

pytestmark = pytest.mark.filterwarnings("ignore:unread_data:DeprecationWarning")


@pytest.fixture
async def server(request, monkeypatch):
    async with StrictDiscord(real_time=getattr(request, "param", False)).serving() as server:
        monkeypatch.setattr(discord.http.Route, "BASE", server.address)
        server.guild = server.backend.create_guild("Club")
        server.channel = server.backend.create_channel(server.guild.id, "games")
        yield server


@pytest.fixture
async def client(server):
    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.login(TOKEN)
        yield client


@pytest.fixture
async def ask(server):
    async def ask(method, path, body=None, token=TOKEN):
        headers = {"Authorization": f"Bot {token}"}
        async with session.request(method, path, json=body, headers=headers) as response:
            response.data = await response.json()
            return response

    async with aiohttp.ClientSession(server.address) as session:
        yield ask


async def send(ask, channel):
    return await ask("POST", f"/channels/{channel.id}/messages", {"content": "a"})


async def command(server):
    return await server.command(server.guild.owner_id, server.channel.id, "help", {})


async def answer(ask, interaction):
    path = f"/interactions/{interaction.id}/{interaction.token}/callback"
    return await ask("POST", path, {"type": 4, "data": {"content": "a"}})


async def follow_up(ask, interaction):
    return await ask("POST", f"/webhooks/{APPLICATION_ID}/{interaction.token}", {"content": "b"})


async def code_of(request):
    with pytest.raises(discord.HTTPException) as refused:
        await request
    return refused.value.code


async def test_login_checks_the_token_and_tells_the_application_and_the_limit(server, client, ask):
    server.application["bot_public"] = False
    assert not (await client.application_info()).bot_public
    assert (await client.http.get_bot_gateway())[2]["remaining"] == 1000
    assert (await ask("GET", "/users/@me", token="other")).status == 401
    assert server.refusals == {401: 1}


async def test_the_51st_request_in_a_second_is_refused_unless_it_is_an_interactions(server, ask):
    server.limits.overall = True
    *allowed, refused = [await ask("GET", "/users/@me") for _ in range(51)]
    assert {each.status for each in allowed} == {200}
    assert (refused.status, refused.data["global"], refused.data["retry_after"]) == (429, True, 1)
    names = ("X-RateLimit-Global", "X-RateLimit-Scope", "Retry-After", "Via")
    assert [refused.headers[name] for name in names] == ["true", "global", "1", "1.1 google"]
    interaction = await command(server)
    assert (await answer(ask, interaction)).ok
    assert (await follow_up(ask, interaction)).ok
    server.timeline.advance(1)
    assert (await ask("GET", "/users/@me")).ok


async def test_a_channel_takes_five_messages_in_five_seconds(server, ask):
    server.limits.per_channel = True
    answers = [await send(ask, server.channel) for _ in range(6)]
    assert [each.status for each in answers] == [200] * 5 + [429]
    assert [each.headers["X-RateLimit-Remaining"] for each in answers] == list("432100")
    assert (await send(ask, server.backend.create_channel(server.guild.id, "other"))).ok
    server.timeline.advance(4.5)
    assert (await send(ask, server.channel)).data["retry_after"] == 0.5
    server.timeline.advance(0.5)
    assert (await send(ask, server.channel)).ok
    assert server.refusals == {429: 2}


@pytest.mark.parametrize(("age", "code"), [(3600, None), (3601, 30046)])
async def test_messages_over_an_hour_old_take_three_edits_in_six_seconds(server, ask, age, code):
    server.limits.old_messages = True
    message_id = (await send(ask, server.channel)).data["id"]
    path = f"/channels/{server.channel.id}/messages/{message_id}"
    server.timeline.advance(age)
    edits = [await ask("PATCH", path, {"content": "b"}) for _ in range(4)]
    assert [each.data.get("code") for each in edits] == [None, None, None, code]
    server.timeline.advance(6)
    assert (await ask("PATCH", path, {"content": "c"})).ok


@pytest.mark.parametrize("server", [True], indirect=True)
async def test_discord_py_waits_out_a_scripted_global_429_on_the_real_clock(server, client, caplog):
    server.limits.refuse_globally(0.2)
    began = time.monotonic()
    await client.get_partial_messageable(server.channel.id).send("a")
    assert time.monotonic() - began > 0.19
    assert "Global rate limit has been hit. Retrying in 0.20" in caplog.text


async def test_a_spell_of_503_meets_interactions_too_and_ends(server, ask):
    server.faults.fail_for(60)
    assert (await answer(ask, await command(server))).status == 503
    server.timeline.advance(59)
    assert (await send(ask, server.channel)).status == 503
    server.timeline.advance(1)
    assert (await send(ask, server.channel)).ok


@pytest.mark.parametrize(("size", "in_time"), [(2000, True), (2600, False)])
async def test_latency_and_upload_count_against_the_three_seconds(server, size, in_time):
    server.faults.latency, server.faults.upload_rate = 0.5, 1000
    interaction = await command(server)
    form = aiohttp.FormData()
    form.add_field("payload_json", '{"type": 4, "data": {"attachments": [{"id": 0}]}}')
    form.add_field("files[0]", bytes(size), filename="a.png")
    path = f"/interactions/{interaction.id}/{interaction.token}/callback"
    async with aiohttp.ClientSession(server.address) as session:
        posting = asyncio.ensure_future(session.post(path, data=form))
        while not posting.done():
            await asyncio.sleep(0.001)
            if timer := server.timeline.next_timer:
                server.timeline.advance(timer - server.now + 0.001)
        assert (await posting.result().json()).get("code") == (None if in_time else 10062)


@pytest.mark.parametrize("early", [False, True])
async def test_an_expired_token_gets_50027(server, ask, early):
    interaction = await command(server)
    await answer(ask, interaction)
    server.timeline.advance(899)
    assert (await follow_up(ask, interaction)).ok
    server.checks.expire_tokens() if early else server.timeline.advance(1)
    refused = await follow_up(ask, interaction)
    assert (refused.status, refused.data["code"]) == (401, 50027)


def with_emoji(emoji):
    return {"view": discord.ui.View().add_item(discord.ui.Button(emoji=emoji))}


def with_alt(length):
    return {"file": discord.File(io.BytesIO(b"a"), "a.png", description="a" * length)}


async def test_nonce_alt_text_and_emoji_are_checked(server, client):
    channel = client.get_partial_messageable(server.channel.id)
    for fine in ({"nonce": "n" * 25}, with_alt(1024), *map(with_emoji, ("🟥", "↔️", "1️⃣", "🇩🇪"))):
        await channel.send("a", **fine)
    no_emoji = ("⟳", "★", "1", "🟥🟥", "<:gone:123456789012345678>")
    for wrong in ({"nonce": "n" * 26}, with_alt(1025), *map(with_emoji, no_emoji)):
        assert await code_of(channel.send("a", **wrong)) == 50035
    assert len(server.errors) == 7


async def test_a_private_thread_needs_membership_and_voice_chat_needs_connect(server, client):
    backend, guild = server.backend, server.guild
    private = ChannelType.PRIVATE_THREAD
    thread = backend.create_thread(server.channel.id, "duel", guild.owner_id, type=private)
    voice = backend.create_channel(guild.id, "voice", type=ChannelType.VOICE)
    channels = [client.get_partial_messageable(each.id) for each in (thread, voice)]
    assert [await code_of(each.send("a")) for each in channels] == [50001] * 2
    backend.add_thread_member(thread.id, backend.bot_user.id)
    backend.grant_bot(guild.id, "connect")
    assert [(await each.send("a")).content for each in channels] == ["a"] * 2


async def test_an_archived_thread_takes_no_edit_until_it_is_reopened(server, client):
    thread = server.backend.create_thread(server.channel.id, "duel", server.guild.owner_id)
    state, channel = thread.thread_metadata, client.get_partial_messageable(thread.id)
    message = await channel.send("a")
    state.archived = True
    assert await code_of(message.edit(content="b")) == 50083
    await client.http.edit_channel(thread.id, archived=False)
    await message.edit(content="b")
    state.archived = server.checks.unarchiving_refused = True
    assert await code_of(client.http.edit_channel(thread.id, archived=False)) == 50013
    await channel.send("c")
    assert not state.archived
    state.archived = state.locked = True
    assert await code_of(channel.send("d")) == 160005
