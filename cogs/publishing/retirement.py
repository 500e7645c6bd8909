"""The last edit of a hand or pad that can no longer be kept current."""

from discord import ButtonStyle

from cogs.connection.errors import DISCORD_ERRORS, fault_of
from cogs.games.registry import SCREENS
from cogs.publishing.message_update import Briefing, MessageUpdate
from cogs.screens.message import Screen
from cogs.screens.viewing import Viewing, board_name
from data.catalogue import catalogue
from data.game_tables.model import Table
from data.game_tables.posts import Post
from data.people.preferences import Preferences


class Retirement(MessageUpdate):
    def __init__(self, briefing: Briefing, retired: Post) -> None:
        super().__init__(briefing, None, None)
        self._retired = retired
        wishes = briefing.preferences.get(retired.user_id)
        self._screen = _retired_screen(briefing.table, retired.user_id, wishes)

    async def run(self) -> None:
        try:
            await self._courier.overwrite(self._retired, self._screen)
        except DISCORD_ERRORS as error:
            if (fault := fault_of(error)).passes:
                self.fault = fault
                return
        self.gone = self._retired


def _retired_screen(table: Table, user_id: int, wishes: Preferences | None) -> Screen:
    """`wishes` is None for someone who erased their data."""
    seat = table.seat_of(user_id)
    if wishes is None or seat is None:
        return Screen(catalogue(table.locale)("panel-left-behind"))
    words = catalogue(wishes.language or table.seats[seat].locale)
    label = words("button-hand" if SCREENS[table.game].has_hands else "button-pad")
    bring_back = Viewing(table, words, wishes).pick_button(label, "", ButtonStyle.primary)
    text = words("panel-retired", game=board_name(table.board, words), button=label)
    return Screen(text, [[bring_back]])
