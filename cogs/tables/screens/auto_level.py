"""What a game against `auto` did to its player's level."""

from cogs.core.message import lines
from cogs.tables.screens.viewing import Viewing
from render.levels import standing
from service.tables import auto_level


def level_line(viewing: Viewing) -> str | None:
    table, words, change = viewing.table, viewing.words, viewing.level_change
    if not auto_level.is_seated(table):
        return None
    if change is None:
        why = auto_level.why_uncounted(table)
        return why and "-# " + words(f"auto-uncounted-{why}")
    [player] = (viewing.text_scene.names[n] for n, s in enumerate(table.seats) if not s.level)
    level = standing(change.after, words)
    if change.after != change.before:
        level = f"{change.before} → {level}"
    is_held_back = change.after > auto_level.ceiling(table.game)
    return lines(
        words("auto-result", player=player, level=level),
        "-# " + words("auto-held-back") if is_held_back else None,
    )
