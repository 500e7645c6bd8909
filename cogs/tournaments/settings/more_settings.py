"""The fields of `More settings`, in the order in which they are shown and applied."""

from cogs.tournaments.calls.call_role import CALL_ROLE
from cogs.tournaments.seasons.setting import SEASON_LENGTH
from cogs.tournaments.settings.break_setting import BREAK
from cogs.tournaments.settings.form_setting import Setting
from cogs.tournaments.settings.main_settings import SWISS_MINUTES
from cogs.tournaments.settings.repeat_setting import REPEAT
from cogs.tournaments.teams import TEAMS

# A form has room for five, so no more may apply to any one tournament.
MORE_SETTINGS: tuple[Setting, ...] = (
    REPEAT,
    CALL_ROLE,
    BREAK,
    TEAMS,
    SEASON_LENGTH,
    SWISS_MINUTES,
)
