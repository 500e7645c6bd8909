"""A leaderboard as text, and as the picture that is shared with a channel."""

from collections.abc import Sequence

from cogs.core.buttons import button_id
from cogs.core.formatting import board_name
from cogs.core.message import Button, Screen, attached, lines
from cogs.core.safe_text import escaped
from cogs.rankings.periods import period_name
from data.rankings.finished_game import DAILY_BOARD, PUZZLE_BOARD, rated_boards
from data.rankings.leaderboard_order import ALL_TIME
from data.rankings.leaderboard_pages import BoardEntry, BoardPage
from data.rankings.month_points import SCORING_WINS
from data.rankings.ratings import ESTABLISHED_AFTER
from render.board import BoardRow, board_picture
from render.names import spoken
from render.scene import Picture
from render.words import Words
from service.workers.pool import Workers

ALL, MONTH = PERIODS = ("all", "month")  # in a button's id, where a month can also be YYYYMM

_LISTED_BESIDE_A_PICTURE = 3  # more would not fit a phone
_COLUMNS = {
    "rated": ("rating", "won"),
    "month": ("won", "played"),
    "points": ("points", "beaten"),
    DAILY_BOARD: ("actions", "streak"),
    PUZZLE_BOARD: ("rating", "solved"),
}
_SOLITAIRE_COLUMNS = ("score", "actions")


def page_action(board: str, period: int) -> tuple[str, int] | tuple[str, str, str]:
    """The start of the button id that opens this board privately. The page number follows."""
    if board == DAILY_BOARD:
        return "day", period
    return "board", board, ALL if period == ALL_TIME else str(period)


def export_button(board: str, period: int, words: Words) -> Button:
    action, *arguments = page_action(board, period)
    return Button(words("button-export-csv"), button_id(f"export-{action}", *arguments))


def shown_rating(rating: int, provisional: bool, words: Words) -> str:
    return words("rating-new", rating=str(rating)) if provisional else str(rating)


def standing(entry: BoardEntry, board: str, period: int, words: Words) -> str:
    return words(
        f"standing-{kind_of(entry, board, period)}",
        rating=shown_rating(entry.rating or 0, entry.provisional, words),
        won=entry.won,
        played=entry.played,
        score=entry.score or 0,
        actions=entry.actions or 0,
        streak=entry.streak or 0,
        points=entry.points or 0,
        beaten=entry.beaten or 0,
    )


def ranking(page: BoardPage, board: str, period: int, words: Words) -> str:
    return _listed(page.entries, board, period, words)


def _listed(entries: Sequence[BoardEntry], board: str, period: int, words: Words) -> str:
    return lines(
        *(
            f"`{e.place:>2}.` **{escaped(e.name)}** · {standing(e, board, period, words)}"
            for e in entries
        )
    )


def footnote(page: BoardPage, board: str, period: int, words: Words) -> str | None:
    kinds = {kind_of(entry, board, period) for entry in page.entries}
    if "points" in kinds:
        return "-# " + words("board-points", most=SCORING_WINS)
    if kinds & {"rated", PUZZLE_BOARD} and any(entry.provisional for entry in page.entries):
        key = "board-provisional" if "rated" in kinds else "board-provisional-puzzles"
        return "-# " + words(key, count=ESTABLISHED_AFTER)
    return None


async def public_screen(
    workers: Workers, page: BoardPage, board: str, period: int, words: Words, *, pictures: bool
) -> Screen:
    """For a page that has entries. Its buttons answer each person privately."""
    name, when = board_name(board, words), period_name(board, period, words)
    entries = page.entries[:_LISTED_BESIDE_A_PICTURE] if pictures else page.entries
    more = 0 if pictures else page.total - len(entries)
    text = lines(
        words("board-title", board=name, period=when),
        _listed(entries, board, period, words),
        "-# " + words("board-more", count=more) if more else None,
        None if pictures else footnote(page, board, period, words),
    )
    own = Button(words("button-my-place"), button_id(*page_action(board, period), 0))
    row = [own, export_button(board, period, words)]
    if not pictures:
        return Screen(text, [row])
    picture = await workers.page(_picture, page, board, period, words)
    return Screen(text, [row], attached(picture, "leaderboard"))


def _picture(page: BoardPage, board: str, period: int, words: Words) -> Picture:
    name, when = board_name(board, words), period_name(board, period, words)
    first, second = _COLUMNS.get(kind_of(page.entries[0], board, period), _SOLITAIRE_COLUMNS)
    headings = words(f"column-{first}"), words(f"column-{second}")
    drawn = [
        BoardRow(
            e.place,
            e.name,
            (_figure(e, first), _figure(e, second)),
            stand_in=e.username or words("name-player", number=e.place),
        )
        for e in page.entries
    ]
    alt = lines(
        f"{name} · {when}",
        *(
            f"{e.place}. {spoken(e.name)} · {standing(e, board, period, words)}"
            for e in page.entries
        ),
    )
    return board_picture(name, when, headings, drawn, alt)


def kind_of(entry: BoardEntry, board: str, period: int) -> str:
    if board not in rated_boards():
        return board
    if period == ALL_TIME:
        return "rated"
    return "month" if entry.points is None else "points"


def _figure(entry: BoardEntry, column: str) -> str:
    figure = str(getattr(entry, "won" if column == "solved" else column) or 0)
    # A picture's column has no room for the word "new".
    return f"~{figure}" if column == "rating" and entry.provisional else figure
