"""The settings of a game night that follow its server: its language, and its teams' roles."""

from dataclasses import replace

import msgspec

from data.servers import server_settings
from data.storage.database import Reader
from data.tournaments.model import Team
from data.tournaments.recurrences import Recurrence
from engine.tournaments.teams import FEWEST_TEAMS
from service.tournaments.teams import RoleNames


async def up_to_date(reader: Reader, recurrence: Recurrence, roles: RoleNames | None) -> Recurrence:
    """Without `roles`, the teams stay. A team whose role is gone goes, as nobody could join it."""
    settings = dict(recurrence.settings)
    if language := (await server_settings.load(reader, recurrence.guild_id)).language:
        settings["locale"] = language
    if roles is not None and (teams := _teams(recurrence)):
        left = [[each.role_id, roles[each.role_id]] for each in teams if each.role_id in roles]
        settings["teams"] = left if len(left) >= FEWEST_TEAMS else []
    return replace(recurrence, settings=settings)


def has_lost_team(old: Recurrence, new: Recurrence) -> bool:
    return len(_teams(new)) < len(_teams(old))


def _teams(recurrence: Recurrence) -> list[Team]:
    try:
        return msgspec.convert(recurrence.settings.get("teams", []), list[Team])
    except msgspec.ValidationError:  # opening the next night reports it
        return []
