"""A puzzle where only an interaction's token reaches."""

from data.puzzles import puzzle_ratings
from service.puzzles.supply import Supply
from tests.reliability.chats import PLACES, Chat, world_with_user_installs
from tests.strict_discord.buttons import enabled


async def test_a_user_install_plays_puzzles_privately_everywhere(tmp_path):
    async with world_with_user_installs(tmp_path, without_a_supply) as world:
        for place in PLACES:
            chat = Chat(world, place)
            await chat.command("puzzle", kind="go-out")
            await chat.press(chat.ann, chat.panel(chat.ann), "puzzle-solution")
            await chat.press(chat.ann, chat.panel(chat.ann), "puzzle:")
            assert any(each.startswith("puzzle-hint") for each in enabled(chat.panel(chat.ann)))
            assert chat.lasting() == []
            assert (await puzzle_ratings.load(world.db, chat.ann)).tried == 1
            assert await puzzle_ratings.servers_of(world.db, chat.ann) == {0}


def without_a_supply():
    """It would start a process."""
    Supply.prepare = lambda *_: None
