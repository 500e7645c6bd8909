"""A party table that wants more requests than the bot may make does not starve another table."""

from data.tables.model import Status
from tests.reliability.bot_process import without_worker_processes
from tests.reliability.scenes import any_move, move_by_dm, mover
from tests.reliability.world import open_world
from tests.strict_discord.buttons import steps
from tests.strict_discord.party import Party, Plan

PER_SECOND = 2


async def test_another_tables_turn_is_shown_while_eight_hands_wait(tmp_path):
    changes, settings = [without_worker_processes], {"REQUESTS_PER_SECOND": PER_SECOND}
    async with open_world(tmp_path, changes=changes, settings=settings) as world:
        guild_id = world.create_guild()
        busy, quiet = Party(world, guild_id), Party(world, guild_id)
        await world.start()
        await world.wait(30)
        for party, people in ((quiet, 2), (busy, 8)):
            party.begin(Plan("chromeld new", {"party": people > 4}, people))
            while not (table := await party.table()) or table.status is Status.LOBBY:
                await party.act(table)
                await world.wait(3)
        await world.wait(60)

        for _ in range(4):  # faster than their hands can follow
            table = await busy.table()
            await busy.press(table, mover(table), busy.hand(mover(table)), any_move(table))
            await world.wait(0.1)
        first = mover(await quiet.table())
        while mover(await quiet.table()) == first:
            await move_by_dm(quiet)
            await world.settle()
        second = mover(await quiet.table())
        shown_before = {each: busy.hand(each).content for each in busy.people}
        await world.wait(3 / PER_SECOND)
        assert steps(quiet.hand(second)), "the other table's turn is on its player's hand"
        lagging = [each for each in busy.people if busy.hand(each).content == shown_before[each]]
        await world.wait(30)
        assert any(busy.hand(each).content != shown_before[each] for each in lagging)
        assert not (await busy.table()).unshown and world.logged_errors() == []
