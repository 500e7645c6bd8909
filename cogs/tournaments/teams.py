"""Teams on Discord: the organiser's field, choosing a team, and renamed roles."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import discord
from discord.ext import commands

from cogs.core.forms import RoleField
from cogs.core.message import Screen, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.tables.screens.tournament_table import my_game_button
from cogs.tournaments.presenter import TournamentPresenter
from cogs.tournaments.settings.form_setting import Editing, Offer, Setting
from cogs.tournaments.team_screens import own_team_line
from data.storage.database import Reader, Transaction
from data.tournaments import tournament_queries
from data.tournaments.model import Stage, Tournament
from engine.tournaments.teams import MOST_TEAMS
from service.tournaments import teams
from service.tournaments.tournament_changes import Tournaments


def roles_of(reply: Reply, chosen: int | None = None) -> teams.Roles:
    user = reply.interaction.user
    held = user.roles if isinstance(user, discord.Member) else ()
    return teams.Roles(frozenset(role.id for role in held), _role_names(reply), chosen)


def _role_names(reply: Reply) -> teams.RoleNames:
    guild = reply.interaction.guild
    return {role.id: role.name for role in guild.roles} if guild else {}


async def _offer(editing: Editing, reader: Reader, tournament: Tournament) -> Offer | None:
    if not teams.may_be_set(tournament):
        return None
    words, names = editing.reply.words, _role_names(editing.reply)
    current = [str(team.role_id) for team in tournament.teams if team.role_id in names]
    are_all_deleted = bool(tournament.teams) and not current
    hint = words("form-teams-deleted" if are_all_deleted else "form-teams-hint")
    field = RoleField("teams", words("form-teams"), hint, MOST_TEAMS)
    return Offer(field, current, is_outdated=are_all_deleted)


async def _edit(
    editing: Editing, tx: Transaction, tournament: Tournament, entered: Sequence[str]
) -> Tournament:
    return teams.with_teams(tournament, [*map(int, entered)], _role_names(editing.reply))


TEAMS = Setting("teams", _offer, _edit)


@dataclass(eq=False)
class Teams(Feature):
    tournaments: Tournaments
    presenter: TournamentPresenter

    @pressed("event-team")
    async def choose(self, reply: Reply, tournament_id: int, role_id: int) -> None:
        async with self.presenter.changing(reply, tournament_id):
            roles, words = roles_of(reply, role_id), reply.words
            tournament = await self.tournaments.join(tournament_id, reply.player, roles)
            has_started = tournament.stage is Stage.RUNNING
            text = lines(
                own_team_line(tournament, reply.user_id, words),
                words("tournament-awaiting-opponent") if has_started else None,
            )
            await reply.show(Screen(text, [[my_game_button(tournament.id, words)]]))

    @commands.Cog.listener()
    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        """A new name that is missed here is picked up when someone next joins."""
        if before.name == after.name:
            return
        rename = partial(teams.renamed, names={after.id: after.name})
        for tournament in await tournament_queries.open_in_guild(self.presenter.db, after.guild.id):
            if any(team.role_id == after.id for team in tournament.teams):
                await self.tournaments.change(tournament.id, rename)
                self.presenter.publisher.show(tournament.id)
