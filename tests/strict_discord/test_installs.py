"""The strict Discord's own rules for user installs."""

import aiohttp
import pytest

from tests.strict_discord.server import APPLICATION_ID, TOKEN, StrictDiscord


@pytest.fixture
async def server():
    async with StrictDiscord().serving() as server:
        offered = {"name": "play", "integration_types": [0, 1], "contexts": [0, 1, 2]}
        server.backend.register_commands(None, [offered])
        yield server


@pytest.fixture
def people(server):
    people = [server.backend.make_user(name).id for name in ("Ann", "Ben", "Cat")]
    server.installs.users.add(people[0])
    return people


async def send(server, path, body, method="POST"):
    headers = {"Authorization": f"Bot {TOKEN}"}
    async with aiohttp.request(method, server.address + path, json=body, headers=headers) as answer:
        return await answer.json()


async def answered(server, user_id, channel_id):
    asked = await server.command(user_id, channel_id, "play", {})
    body = {"type": 4, "data": {"content": "first"}}
    await send(server, f"/interactions/{asked.id}/{asked.token}/callback", body)
    return asked


async def test_a_group_dm_takes_five_followups_and_nothing_by_the_bots_token(server, people):
    chat = server.installs.chat(people)
    asked, said = await answered(server, people[0], chat), {"content": "more"}
    path = f"/webhooks/{APPLICATION_ID}/{asked.token}"
    assert [(await send(server, path, said)).get("code") for _ in range(6)] == [None] * 5 + [40094]
    assert (await send(server, f"/channels/{chat}/messages", said))["code"] == 50001
    assert {channel_id for channel_id, _ in server.public_requests} == {chat}


@pytest.mark.parametrize("allowed", [True, False])
async def test_without_use_external_apps_every_answer_is_ephemeral(server, people, allowed):
    channel_id = server.installs.server_without_bot(people, external_apps=allowed)
    asked = await answered(server, people[0], channel_id)
    await send(server, f"/webhooks/{APPLICATION_ID}/{asked.token}", {"content": "more"})
    assert [each.is_ephemeral for each in server.messages(channel_id)] == [not allowed] * 2


async def test_a_command_cannot_name_a_kind_of_install_that_is_not_enabled(server):
    path = f"/applications/{APPLICATION_ID}/commands"
    commands = [{"name": "play", "description": "Play", "integration_types": [0, 1]}]
    assert (await send(server, path, commands, "PUT"))["code"] == 50035
    server.enable_user_installs()
    assert [each["name"] for each in await send(server, path, commands, "PUT")] == ["play"]
