"""A season's table as a picture, as text and as a file. Make each off the event loop."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from cogs.core.buttons import button_id, page_buttons, page_line
from cogs.core.message import Attachment, Button, Screen, attached, clipped, lines
from cogs.core.reply import Reply
from cogs.core.safe_text import escaped, visible
from cogs.core.spreadsheet import Spreadsheet
from cogs.tournaments.viewing import TournamentViewing
from data.paging import PAGE_SIZE, clamp_page
from data.people.names import told_apart
from data.tournaments.seasons import Season, SeasonLine
from render.board import BoardRow, board_picture
from render.names import drawable_text, spoken

_MOST_WINNERS_NAMED = 10
_LONGEST_NAME = 36  # ten of them, escaped, still fit one message


@dataclass(frozen=True)
class SeasonViewing:
    night: TournamentViewing  # any of the game night's; the buttons lead through it
    season: Season
    table: Sequence[SeasonLine]
    is_stopped: bool = False  # the game night no longer repeats

    @cached_property
    def names(self) -> dict[int, str]:
        """By player. Not escaped."""
        former, hidden = map(self.night.words, ("former-player", "season-hidden-player"))
        names = {e.player: hidden if e.is_hidden else visible(e.name or former) for e in self.table}
        return told_apart(names)

    @property
    def name(self) -> str:
        return self.night.words("season-name", number=self.season.number)

    @property
    def heading(self) -> str:
        return f"**{escaped(self.night.title)}** · {self.name}"

    @property
    def progress(self) -> str:
        season = self.season
        key = "season-final" if season.is_over else "season-progress"
        return self.night.words(key, nights=season.nights, length=season.length)

    def figures(self, line: SeasonLine) -> str:
        words = self.night.words
        points = words("sheet-points", count=line.points)
        return f"{points} · {words('season-nights', count=line.nights)}"

    def written(self, line: SeasonLine, safe: Callable[[str], str] = escaped) -> str:
        return safe(clipped(self.names[line.player], _LONGEST_NAME))


def table_screen(viewing: SeasonViewing, page: int | None, user_id: int) -> Screen:
    """Without `page`, shows the page that the reader is on."""
    night, words, season, table = viewing.night, viewing.night.words, viewing.season, viewing.table
    own = next((line for line in table if line.user_id == user_id), None)
    if page is None:
        page = table.index(own) // PAGE_SIZE if own else 0
    page, count = clamp_page(page, len(table), PAGE_SIZE)
    shown, pictures = table[page * PAGE_SIZE :][:PAGE_SIZE], night.preferences.pictures
    file = _picture(viewing, shown) if pictures and table else None
    in_words = lines(  # beside the picture, this would push the buttons off a phone
        viewing.progress,
        _listed(viewing, shown) if table or season.is_over else words("season-empty"),
        own
        and words("board-own", place=own.place, total=len(table), standing=viewing.figures(own)),
        "-# " + words("season-scoring"),
        page_line(words, page, count),
    )
    text = lines(
        viewing.heading,
        _winners(viewing) if season.is_over else None,
        "-# " + words("season-stopped") if viewing.is_stopped and not season.is_over else None,
        None if file else in_words,
    )
    row = page_buttons(words, page, count, "event-season-page", season.number, night.tournament.id)
    if table:
        row.append(night.button("button-export-csv", "event-season-export", season.number))
    return Screen(text, [row, _other_seasons(viewing)], file)


def crowning_screen(viewing: SeasonViewing) -> Screen:
    night = viewing.night
    # With the night's id first, `once.strays` would take this for a stray message of that night.
    table = button_id("event-season-page", viewing.season.number, night.tournament.id, 0)
    screen = Screen(
        lines(crowning_line(viewing), _winners(viewing), f"-# {escaped(night.title)}"),
        [[Button(night.words("button-season"), table)]],
    )
    if not (night.preferences.pictures and viewing.table):
        return screen
    return replace(screen, file=_picture(viewing, viewing.table[:PAGE_SIZE]))


def crowning_line(viewing: SeasonViewing) -> str:
    """It has nobody's text, so that it still identifies the message after a void or an erasure."""
    return viewing.night.words("season-over", number=viewing.season.number)


def table_file(reply: Reply, viewing: SeasonViewing) -> Screen:
    words = viewing.night.words
    sheet = Spreadsheet(
        reply, [words(f"column-{c}") for c in ("place", "name", "points", "nights")]
    )
    sheet.add((e.place, viewing.names[e.player], e.points, e.nights) for e in viewing.table)
    name = f"{viewing.night.tournament.game}-season-{viewing.season.number}"
    return sheet.screen(name, viewing.heading)


def _winners(viewing: SeasonViewing) -> str:
    words, first = viewing.night.words, [line for line in viewing.table if line.place == 1]
    if not first:
        return words("season-unwon")
    named = [f"**{viewing.written(line)}**" for line in first[:_MOST_WINNERS_NAMED]]
    players = ", ".join([*named, "…"] if len(first) > len(named) else named)
    points = words("sheet-points", count=first[0].points)
    return words("season-won", count=len(first), players=players, points=points)


def _listed(viewing: SeasonViewing, shown: Sequence[SeasonLine]) -> str:
    return lines(
        *(f"`{e.place:>2}.` **{viewing.written(e)}** · {viewing.figures(e)}" for e in shown)
    )


def _picture(viewing: SeasonViewing, shown: Sequence[SeasonLine]) -> Attachment:
    night, words = viewing.night, viewing.night.words
    subtitle = f"{viewing.name} · {viewing.progress}"
    rows = [
        BoardRow(
            line.place,
            viewing.names[line.player],
            (str(line.points), str(line.nights)),
            stand_in=line.username or words("name-player", number=line.player),
        )
        for line in shown
    ]
    alt = lines(
        f"{spoken(night.title)} · {subtitle}",
        *(f"{e.place}. {viewing.written(e, spoken)} · {viewing.figures(e)}" for e in shown),
    )
    title = drawable_text(night.title) or night.kind
    headings = words("column-points"), words("column-nights")
    contrast = night.preferences.high_contrast
    return attached(board_picture(title, subtitle, headings, rows, alt, contrast), "season")


def _other_seasons(viewing: SeasonViewing) -> list[Button]:
    night, season = viewing.night, viewing.season
    earlier = [(season.number - 1, "◀️")] if season.number > 1 else []
    later = [(season.number + 1, "▶️")] if season.is_over else []
    return [
        Button(
            night.words("season-name", number=number),
            button_id("event-season-page", number, night.tournament.id, 0),
            emoji=emoji,
        )
        for number, emoji in (*earlier, *later)
    ]
