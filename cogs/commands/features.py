"""Every cog that the bot loads."""

from cogs.commands.any_table import AnyTable
from cogs.commands.help import Help
from cogs.commands.history import History
from cogs.commands.leaderboard import Leaderboard
from cogs.commands.lobby import Lobby
from cogs.commands.moderation import Moderation
from cogs.commands.naming import Naming
from cogs.commands.preferences import PlayerPreferences
from cogs.commands.privacy import Privacy
from cogs.commands.server_events import ServerEvents
from cogs.commands.settings import Settings
from cogs.commands.stats import Stats
from cogs.games.chromawerks.coach import Coaching
from cogs.games.chromawerks.commands import ChromaWerks
from cogs.games.chromeld.commands import Chromeld
from cogs.interactions.routing import Feature

FEATURES: tuple[type[Feature], ...] = (
    *(Lobby, AnyTable, Chromeld, ChromaWerks, Coaching),
    *(Leaderboard, Stats, History, Help),
    *(PlayerPreferences, Privacy, Settings, Moderation, Naming, ServerEvents),
)
