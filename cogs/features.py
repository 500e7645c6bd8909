"""Every cog that the bot loads."""

from pkgutil import resolve_name

from cogs.coaching.buttons import HintsAndReviews
from cogs.core.routing import Feature
from cogs.games.registry import SCREENS
from cogs.help.commands import Help
from cogs.matchmaking.alerts import Alerts
from cogs.matchmaking.challenges import Challenges
from cogs.matchmaking.play import Play
from cogs.moderation.end import EndCommand
from cogs.moderation.moderate import Moderate
from cogs.moderation.reports import Reports
from cogs.people.block import BlockCommand
from cogs.people.naming import Naming
from cogs.people.preferences import PlayerPreferences
from cogs.people.privacy import Privacy
from cogs.rankings.history import History
from cogs.rankings.leaderboard import Leaderboard
from cogs.rankings.recounts import Recounts
from cogs.rankings.stats import Stats
from cogs.servers.removed_servers import RemovedServers
from cogs.servers.server_commands import ServerCommands
from cogs.servers.server_events import ServerEvents
from cogs.servers.settings import SettingsCommand
from cogs.status.status import StatusCommand
from cogs.tables.any_table import AnyTable
from cogs.tables.lobby import Lobby
from cogs.tournaments.commands import TournamentCommands
from cogs.tournaments.entrant_buttons import EntrantButtons
from cogs.tournaments.organiser_buttons import OrganiserButtons
from cogs.tournaments.running import RunningEvents
from cogs.tournaments.series_buttons import Series


def features() -> tuple[type[Feature], ...]:
    return (
        *(Lobby, AnyTable, BlockCommand, Moderate),
        *(resolve_name(cog) for game in SCREENS.values() for cog in game.cogs),
        *(Leaderboard, Stats, History, HintsAndReviews, Help),
        *(Recounts, StatusCommand),
        *(RunningEvents, Series, TournamentCommands, EntrantButtons, OrganiserButtons),
        *(Play, Alerts, Challenges),
        *(PlayerPreferences, Privacy, SettingsCommand, EndCommand, Naming, ServerEvents),
        *(Reports, RemovedServers, ServerCommands),
    )


FEATURES = features()  # as they were at import
