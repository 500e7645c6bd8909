"""An organiser undoes a removal."""

from collections.abc import Sequence
from dataclasses import dataclass

import discord

from cogs.core import whereabouts
from cogs.core.buttons import read_number
from cogs.core.members import members_among
from cogs.core.message import MAX_OPTIONS, Option
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.core.safe_text import escaped, visible
from cogs.tournaments.organiser_screens import choice_screen, put_right_screen
from cogs.tournaments.presenter import TournamentPresenter, as_organiser
from cogs.tournaments.viewing import TournamentViewing
from data.paging import clamp_page
from data.tournaments.model import Entrant, Presence
from engine.errors import Refusal
from engine.tournaments import knockout
from engine.tournaments.crosstable import KNOCKOUT
from service.tables.lobby import Player
from service.tournaments import readmitting
from service.tournaments.tournament_changes import Tournaments


@dataclass(eq=False)
class ReadmitButtons(Feature):
    tournaments: Tournaments
    presenter: TournamentPresenter

    @pressed("event-removed")
    async def list_removed(self, reply: Reply, tournament_id: int, page: int) -> None:
        viewing = await self.presenter.organisers_view(reply, tournament_id)
        tournament = viewing.tournament
        removed = [*readmitting.removed_entrants(tournament), *readmitting.struck_off(tournament)]
        page, pages = clamp_page(page, len(removed), MAX_OPTIONS)
        shown = removed[page * MAX_OPTIONS :][:MAX_OPTIONS]
        entrants = (each.number for each in shown if isinstance(each, Entrant))
        members = await _members(reply, [each for each in shown if isinstance(each, int)])
        options = [
            *(Option(viewing.names[number], f"entrant {number}") for number in entrants),
            *(Option(visible(each.display_name), f"user {each.id}") for each in members),
        ]
        if not options and pages == 1:
            raise Refusal("tournament-nobody-removed")
        await reply.show(choice_screen(viewing, "readmit", options, "event-removed", page, pages))

    @pressed("event-choose-readmit")
    async def readmit(self, reply: Reply, tournament_id: int, chosen: str) -> None:
        kind, _, text = chosen.partition(" ")
        async with self.presenter.changing(reply, tournament_id) as old:
            by, number = as_organiser(reply, old), read_number(text)
            if kind == "user":
                player, role_ids = await _player_and_roles(reply, number)
                tournament = await self.tournaments.organise(
                    *(tournament_id, by, readmitting.sign_up_again),
                    *(player, role_ids, self.tournaments.now()),
                )
                number = tournament.entrants[-1].number
            else:
                tournament = await self.tournaments.organise(
                    tournament_id, by, readmitting.readmit, number
                )
            viewing = TournamentViewing(tournament, reply.words)
            await reply.show(put_right_screen(viewing, old, _readmitted(viewing, number)))


def _readmitted(viewing: TournamentViewing, number: int) -> str:
    key, is_knockout = "tournament-readmitted", viewing.tournament.format == KNOCKOUT
    if viewing.tournament.by_number[number].presence is not Presence.IN:
        key = "tournament-readmitted-too-late" if is_knockout else "tournament-readmitted-away"
    elif is_knockout and knockout.is_out(viewing.crosstable, number):
        key = "tournament-readmitted-beaten"
    return viewing.words(key, player=escaped(viewing.names[number]))


async def _members(reply: Reply, user_ids: Sequence[int]) -> list[discord.Member]:
    """Those who are still in the server."""
    guild, bot = reply.interaction.guild, reply.interaction.client.user
    if not user_ids or guild is None or bot is None:
        return []
    if (found := await members_among(guild, bot.id, user_ids)) is None:
        raise Refusal("tournament-members-unknown")
    return [each for each in found if each.id in user_ids]


async def _player_and_roles(reply: Reply, user_id: int) -> tuple[Player, set[int]]:
    if not (found := await _members(reply, [user_id])):
        raise Refusal("tournament-readmit-gone")
    member, interaction = found[0], reply.interaction
    name = whereabouts.name_of(member, interaction)
    player = Player(user_id, name, "", whereabouts.username_of(member, interaction))
    return player, {role.id for role in member.roles}
