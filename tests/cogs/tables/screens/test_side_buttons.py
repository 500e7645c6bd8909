"""The buttons beside a game's own, where its rows are nearly full."""

from cogs.core.message import ROW_WIDTH, Button
from cogs.tables.screens.side_buttons import with_side_buttons
from tests.support.messages import labels


def row(name, count, **settings):
    return [Button(f"{name}{n}", f"{name}:{n}", **settings) for n in range(count)]


async def test_a_paused_draft_can_be_resumed_while_a_draw_is_offered(club):
    table = await club.start("chromawerks", setup="draft", rated=False)
    for action in ("pause", "draw-offer"):
        await club.press_raw(club.ann, club.table_message(), f"{action}:{table.id}")
    assert {"Resume", "Decline"} <= set(labels(club.table_message()))


def test_a_greyed_button_gives_way_when_every_row_is_full():
    rows = [*(row(name, ROW_WIDTH) for name in "abcd"), row("last", 3)]
    live = row("live", 2)
    shown = with_side_buttons(rows, [*row("grey", 1, disabled=True), *live])
    assert shown == [*rows[:-1], [*rows[-1], *live]]


def test_what_the_last_row_cannot_hold_joins_the_row_above():
    rows = [*(row(name, 3) for name in "abcd"), row("last", 2)]
    live = row("live", 4)
    shown = with_side_buttons(rows, live)
    assert shown[-2:] == [[*rows[-2], live[3]], [*rows[-1], *live[:3]]]
