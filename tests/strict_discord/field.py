"""An organiser and entrants, who take a tournament from its command to its start."""

import re
from collections.abc import Mapping

import discord

from cli.simulator.internals import Message
from data.tournaments import settled_matches, tournament_queries
from data.tournaments.model import Stage, Tournament
from tests.strict_discord.backend import StrictBackend
from tests.strict_discord.buttons import table_of
from tests.strict_discord.party import ASK_AGAIN
from tests.strict_discord.party import Stage as Surroundings

_PRESS_AGAIN = 5  # seconds after which a press that changed nothing is repeated
# A table that has ended in the tournament's channel has only the buttons that lead back to it.
_WON = "🎉"
_A_TABLE = re.compile(r"^-# \*\*.* · Table \d+$", re.MULTILINE)


class Field:
    """In a server of its own. `people` are called "Entrant 1x", "Entrant 2x" and so on."""

    def __init__(self, surroundings: Surroundings, guild_id: int, count: int) -> None:
        self._around, self._discord = surroundings, surroundings.discord
        backend = surroundings.discord.backend
        assert isinstance(backend, StrictBackend)
        self._backend, self.guild_id = backend, guild_id
        self.channel_id = backend.create_channel(guild_id, "events").id
        self.organiser = backend.make_user("Organiser").id
        may_organise = discord.Permissions(manage_events=True).value
        role = backend.create_role(guild_id, "Organisers", permissions=may_organise)
        backend.add_member(guild_id, self.organiser, roles=[role.id])
        self.people: list[int] = []
        for _ in range(count):
            self.add_person()
        self.tournament_id: int | None = None
        self._tried_at: dict[tuple[int, str], float] = {}

    def add_person(self) -> int:
        self.people.append(self._backend.make_user(f"Entrant {len(self.people) + 1}x").id)
        self._backend.add_member(self.guild_id, self.people[-1])
        return self.people[-1]

    def forbid_threads(self) -> None:
        self._backend.deny_bot(self.guild_id, "create_public_threads")

    async def tournament(self) -> Tournament | None:
        """With all its matches, so that an audit recounts an arena from its first game."""
        if self.tournament_id is not None:
            stored = await tournament_queries.load(self._around.db, self.tournament_id)
            return stored and await settled_matches.whole(self._around.db, stored)
        for tournament in await tournament_queries.open_in_guild(self._around.db, self.guild_id):
            self.tournament_id = tournament.id
            return tournament
        return None

    def messages(self) -> list[Message]:
        """Those that are the tournament: there should be one."""
        return [each for each in self._about_it() if not each.content.startswith(_WON)]

    def winners_lines(self) -> list[Message]:
        return [each for each in self._about_it() if each.content.startswith(_WON)]

    def _about_it(self) -> list[Message]:
        lasting = self._backend.messages[self.channel_id].values()
        return [
            message
            for message in lasting
            if not message.is_ephemeral
            and table_of(message.components) == (self.tournament_id or 0)
            if not message.content.startswith("<@") and not _A_TABLE.search(message.content)
        ]

    async def sign_up(self, options: Mapping[str, str | int], *, start: bool = True) -> bool:
        """The next command or presses, whatever became of the last. True once none is needed."""
        tournament = await self.tournament()
        if tournament is None:
            if self.is_time_to(self.organiser, "new", ASK_AGAIN):
                await self._discord.command(
                    self.organiser, self.channel_id, "tournament new", options
                )
            return False
        if tournament.stage is not Stage.SIGN_UP:
            return True
        outside = [each for each in self.people if tournament.entrant_of(each) is None]
        for user_id in outside:
            await self.press(user_id, "event-join")
        if start and not outside:
            await self.press(self.organiser, "event-start")
        return not (start or outside)

    async def press(self, user_id: int, action: str) -> None:
        if (messages := self.messages()) and self.is_time_to(user_id, action, _PRESS_AGAIN):
            await self._discord.press(user_id, messages[-1], f"{action}:{self.tournament_id}")

    def is_time_to(self, user_id: int, action: str, pause: float) -> bool:
        now = self._backend.clock.now().timestamp()
        if due := now >= self._tried_at.get((user_id, action), 0) + pause:
            self._tried_at[user_id, action] = now
        return due
