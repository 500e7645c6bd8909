"""A player's badges: in a line for their profile, and as a page that explains each."""

from cogs.core.message import Row, Screen, attached, lines
from data.people.preferences import Preferences
from data.rankings.badges import LEVEL_TO_BEAT, Badge, Progress, Shelf, earned
from render.badges import emoji
from render.profile_card import Shown, badge_sheet
from render.words import Words


def count_text(shelf: Shelf, words: Words) -> str:
    return words("badges-count", earned=len(earned(shelf)), all=len(shelf))


def badges_line(shelf: Shelf, words: Words) -> str:
    """The hardest first. Empty if there is none."""
    if not earned(shelf):
        return ""
    named = (f"{emoji(badge)} {words(f'badge-{badge}')}" for badge in reversed(earned(shelf)))
    return " · ".join([f"**{count_text(shelf, words)}**", *named])


def as_shown(shelf: Shelf, words: Words) -> list[Shown]:
    return [Shown(badge, words(f"badge-{badge}"), each.is_earned) for badge, each in shelf.items()]


def badges_alt(shelf: Shelf, words: Words) -> str:
    names = ", ".join(words(f"badge-{badge}") for badge in reversed(earned(shelf)))
    return lines(count_text(shelf, words), names)


def badges_page(name: str, shelf: Shelf, row: Row, words: Words, own: Preferences) -> Screen:
    won = [_explained(badge, each, words) for badge, each in shelf.items() if each.is_earned]
    left = [_explained(badge, each, words) for badge, each in shelf.items() if not each.is_earned]
    paragraphs = [
        lines(words("stats-title", player=name), f"**{count_text(shelf, words)}**", *won),
        lines(f"**{words('badges-left')}**", *left) if left else "",
        "-# " + words("badges-rules"),
    ]
    text = "\n\n".join(filter(None, paragraphs))
    if not own.pictures:
        return Screen(text, [row])
    sheet = badge_sheet(as_shown(shelf, words), badges_alt(shelf, words), own.high_contrast)
    return Screen(text, [row], attached(sheet, "badges"))


def _explained(badge: Badge, progress: Progress, words: Words) -> str:
    level = {"level": words(f"level-{LEVEL_TO_BEAT[badge]}")} if badge in LEVEL_TO_BEAT else {}
    line = f"**{words(f'badge-{badge}')}** · {words(f'badge-{badge}-for', **level)}"
    if progress.is_earned:
        return f"- {emoji(badge)} {line}"
    if progress.done:
        line += f" ({words('badges-progress', **progress._asdict())})"
    return f"- {line}"
