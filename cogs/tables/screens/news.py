"""The line of news under a game's result."""

from cogs.tables.screens.viewing import Viewing
from data.rankings.news import NewBadge, NewPlace, Rivalry, Streak
from render import badges


def news_line(viewing: Viewing) -> str | None:
    words, names = viewing.words, viewing.text_scene.names
    match viewing.news:
        case NewBadge(seat, badge, others):
            told = words("feat-badge", player=names[seat], badge=words(f"badge-{badge}"))
            return f"{badges.emoji(badge)} {told}" + (f" (+{others})" if others else "")
        case NewPlace(seat, place):
            return "📈 " + words("feat-place", player=names[seat], place=place)
        case Streak(seat, wins, rated_only):
            key = "feat-rated-streak" if rated_only else "feat-streak"
            return "🔥 " + words(key, player=names[seat], wins=wins)
        # If a series or a run of rematches is all that they have played, its score says the same.
        case Rivalry(wins, played) if (wins, played) != _running_score(viewing):
            ahead = int(wins[1] > wins[0])
            score = {"wins": wins[ahead], "losses": wins[1 - ahead]}
            return "⚔️ " + words("feat-rivals", player=names[ahead], other=names[1 - ahead], **score)
    return None


def _running_score(viewing: Viewing) -> tuple[tuple[int, ...], int]:
    return viewing.table.score, viewing.table.games_scored
