"""The menu through a user's install, and over a real gateway connection."""

import pytest

from data.tables.model import Status
from tests.reliability.chats import Chat, world_with_user_installs
from tests.strict_discord.buttons import enabled


@pytest.mark.parametrize("place", ["group DM", "other server"])
async def test_friends_without_the_app_are_playing_within_three_taps(tmp_path, place):
    async with world_with_user_installs(tmp_path) as world:
        chat = Chat(world, place)
        await chat.command("menu")
        [menu] = chat.lasting()
        for user_id in chat.people[:2]:
            await chat.press(user_id, menu, "menu-game:chromawerks")
            await chat.press(user_id, chat.panel(user_id), "menu-friends")
        await chat.press(chat.ann, chat.lasting()[-1], "start")
        table = await chat.table()
        assert table.status is Status.RUNNING
        assert set(table.people().values()) == set(chat.people[:2])
        third = chat.people[2]
        await chat.press(third, menu, "menu-game:chromeld")
        await chat.press(third, chat.panel(third), "menu-computer")
        assert "You hold" in chat.panel(third).attachments[0]["description"]
        assert len(chat.lasting()) == 3


async def test_a_welcome_outlives_a_kill_once_and_a_dm_is_answered_but_not_logged(world):
    backend, party = world.discord.backend, world.party
    backend.invite_bot(party.guild_id)
    await world.settle()
    await world.kill()
    await world.wait(400)  # Discord forgets the nonce
    await world.start()
    backend.invite_bot(party.guild_id, afresh=False)
    dm = backend.get_dm_channel(party.people[0]).id
    backend.create_message(dm, party.people[0], "xylophone")
    await world.settle()
    [welcome] = world.discord.messages(party.channel_id)
    _, answer = world.discord.messages(dm)
    assert enabled(welcome) == [*enabled(answer), "server-setup"]
    assert "xylophone" not in world.log.read_text()


async def test_a_server_that_adds_the_bot_while_it_is_down_is_welcomed_at_its_start(world):
    backend, party = world.discord.backend, world.party
    await world.kill()
    await world.wait(60)
    backend.get_member(party.guild_id, backend.bot_user.id).joined_at = backend.now_iso()
    await world.wait(60)
    await world.start()
    await world.wait(5)
    [welcome] = world.discord.messages(party.channel_id)
    assert "server-setup" in enabled(welcome)
