"""Every cog that the bot loads."""

from pkgutil import resolve_name

from cogs.commands.any_table import AnyTable
from cogs.commands.block import Block
from cogs.commands.coaching import HintsAndReviews
from cogs.commands.help import Help
from cogs.commands.history import History
from cogs.commands.leaderboard import Leaderboard
from cogs.commands.lobby import Lobby
from cogs.commands.moderate import Moderate
from cogs.commands.moderation import Moderation
from cogs.commands.naming import Naming
from cogs.commands.preferences import PlayerPreferences
from cogs.commands.privacy import Privacy
from cogs.commands.recounts import Recounts
from cogs.commands.removed_servers import RemovedServers
from cogs.commands.reports import Reports
from cogs.commands.series import Series
from cogs.commands.server_events import ServerEvents
from cogs.commands.settings import Settings
from cogs.commands.stats import Stats
from cogs.connection.server_commands import ServerCommands
from cogs.games.registry import SCREENS
from cogs.health.status import Status
from cogs.interactions.routing import Feature
from cogs.seeking.alerts import Alerts
from cogs.seeking.challenges import Challenges
from cogs.seeking.play import Play
from cogs.tournaments.commands import Tournament
from cogs.tournaments.entrant_buttons import EntrantButtons
from cogs.tournaments.organiser_buttons import OrganiserButtons
from cogs.tournaments.running import RunningEvents


def features() -> tuple[type[Feature], ...]:
    return (
        *(Lobby, AnyTable, Block, Moderate),
        *(resolve_name(cog) for game in SCREENS.values() for cog in game.cogs),
        *(Leaderboard, Stats, History, HintsAndReviews, Help),
        *(Recounts, Status),
        *(RunningEvents, Series, Tournament, EntrantButtons, OrganiserButtons),
        *(Play, Alerts, Challenges),
        *(PlayerPreferences, Privacy, Settings, Moderation, Naming, ServerEvents),
        *(Reports, RemovedServers, ServerCommands),
    )


FEATURES = features()  # as they were at import
