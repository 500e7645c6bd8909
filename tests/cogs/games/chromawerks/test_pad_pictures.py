"""Which of a duel's pictures each screen shows."""

from cogs.tables.screens.viewing import Viewing
from data.catalogue import catalogue
from data.people.preferences import Preferences
from engine.chromawerks.grid import unlocked_cells
from render import chromawerks
from render.chromawerks import Focus
from tests.support.messages import buttons


async def shows(club, message, focus):
    viewing = Viewing(await club.table(), catalogue(), Preferences())
    expected = chromawerks.table(viewing.view, viewing.scene, focus)
    return await message.attachments[0].read() == expected.png


async def pick(person, message, what):
    [button] = [each for each in buttons(message) if each.custom_id.endswith(f":{what}")]
    return (await person.click(message, custom_id=button.custom_id)).response.message


async def test_the_table_is_even_and_each_pad_enlarges_its_own_grid(club):
    table = await club.start("chromawerks")
    assert await shows(club, club.table_message(), None)
    for seat, user_id in table.people().items():
        assert await shows(club, await club.hand(club.members[user_id]), Focus(seat, seat))


async def test_the_swap_screen_enlarges_the_other_grid_and_marks_the_card(club):
    table = await club.start("chromawerks")
    mover, cell = await club.mover(), unlocked_cells(table.state.grids[0])[0]
    card = await pick(mover, await club.hand(mover), cell)
    assert await shows(club, await pick(mover, card, f"swap {cell}"), Focus(0, 1, cell))


async def test_a_drafting_pad_enlarges_the_grid_that_gets_the_card(club):
    await club.start("chromawerks", setup="draft")
    mover = await club.mover()
    assert await shows(club, await pick(mover, await club.hand(mover), "grid 1"), Focus(0, 1))
