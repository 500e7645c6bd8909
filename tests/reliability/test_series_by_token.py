"""A series where the bot can post only in answer to a press."""

from tests.reliability.chats import Chat, world_with_user_installs


async def test_the_next_game_waits_for_a_press_and_needs_nothing_but_tokens(tmp_path):
    async with world_with_user_installs(tmp_path) as world:
        chat = Chat(world)
        await chat.deal("chromawerks", limit=1, best_of=3)
        asked = len(world.discord.answered)
        for user_id in chat.people[:2]:
            await chat.open_panel(user_id)
        while (await chat.table()).is_open:
            await chat.move(await chat.mover())
        await world.wait(3600)
        [ended] = chat.lasting()
        assert "Tap **Next game**" in ended.content
        await chat.press(chat.people[1], ended, "next-game")
        table = await chat.table()
        assert table.is_open and table.token_only and not table.held
        assert "Game 2, best of 3" in chat.lasting()[-1].content and len(chat.lasting()) == 2
        assert "Next game" not in ended.content
        routes = {each.path.split("/")[1] for each in world.discord.answered[asked:]}
        assert routes == {"interactions", "webhooks"}
