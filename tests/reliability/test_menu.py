"""The menu through a user's install."""

import pytest

from data.tables.model import Status
from tests.reliability.chats import Chat, world_with_user_installs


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
