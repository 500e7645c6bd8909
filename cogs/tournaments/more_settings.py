"""The fields of `More settings`, in the order in which they are shown and applied."""

from cogs.tournaments.call_role import CALL_ROLE
from cogs.tournaments.form_setting import Setting

# A form has room for five: repeat, the role to call, the break or the teams, and the season.
MORE_SETTINGS: tuple[Setting, ...] = (CALL_ROLE,)
