"""A server without the bot may block its messages for their words."""

import pytest

from tests.reliability.chats import Chat, world_with_user_installs


@pytest.fixture
async def world(tmp_path):
    async with world_with_user_installs(tmp_path) as world:
        yield world


def block(world, chat, *words):
    guild_id = world.discord.backend.get_channel(chat.channel_id).guild_id
    world.discord.installs.blocked_words[guild_id] = list(words)


@pytest.mark.parametrize("game", ["chromeld", "chromawerks"])
@pytest.mark.parametrize("name", ["Ann", "Ben"])
async def test_a_table_goes_on_without_names(world, game, name):
    chat = Chat(world, "other server")
    block(world, chat, name)
    await chat.deal(game)
    for user_id in chat.people[:2]:
        await chat.open_panel(user_id)
    before = chat.lasting()[-1].content
    await chat.move(await chat.mover())
    await world.wait(1)
    [shown] = chat.lasting()
    assert shown.content != before and f"Player 2 <@{chat.people[1]}>" in shown.content
    assert shown.attachments and not (await chat.table()).unshown


async def test_where_its_own_words_are_blocked_the_picture_and_buttons_stay(world):
    chat = Chat(world, "other server")
    await chat.deal("chromeld")
    block(world, chat, "Chromeld")
    await chat.open_panel(mover := await chat.mover())
    await chat.move(mover)
    [shown] = chat.lasting()
    assert "AutoMod blocked this table" in shown.content and shown.attachments and shown.components


async def test_where_everything_is_blocked_the_player_is_told_and_plays_privately(world):
    chat = Chat(world, "other server")
    await chat.deal("chromeld")
    block(world, chat, "")
    assert "This server's AutoMod" in world.discord.note(await chat.command("table"))
    await world.discord.command(mover := await chat.mover(), chat.channel_id, "hand", {})
    await world.settle()
    await chat.move(mover)
    assert (await chat.table()).move_count == 1
