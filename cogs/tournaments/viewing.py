"""A tournament as someone looks at it: what it and its entrants are called, and where they play."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.formatting import board_name, jump_url
from cogs.core.message import Button, clipped
from cogs.core.safe_text import escaped, visible
from cogs.games.registry import SCREENS
from cogs.tables.screens.tournament_table import tournament_title
from cogs.tables.screens.viewing import Viewing
from data.people.names import told_apart
from data.people.preferences import Preferences
from data.tournaments.model import LiveMatch, Stage, Tournament
from data.tournaments.threads import TableMessage
from engine.tournaments import formats
from engine.tournaments.crosstable import ARENA, Crosstable
from render.tournaments.sheet import Sheet
from render.words import Words

_SHORT_NAME = 20


def kind_text(game: str, format: str, words: Words) -> str:
    return f"{board_name(game, words)} · {words(f'tournament-format-{format}')}"


@dataclass(frozen=True)
class TournamentViewing:
    tournament: Tournament
    words: Words
    preferences: Preferences = field(default_factory=Preferences)
    shown_tables: Mapping[int, TableMessage] = field(default_factory=dict)

    @cached_property
    def crosstable(self) -> Crosstable:
        return self.tournament.crosstable

    @cached_property
    def title(self) -> str:
        """Not escaped, and nor are `names`."""
        return tournament_title(
            self.tournament.name, self.tournament.game, self.tournament.format, self.words
        )

    @cached_property
    def names(self) -> dict[int, str]:
        """By entrant. No two look alike."""
        entrants, words = self.tournament.entrants, self.words
        computers = {
            each.number: words("computer-numbered", number=each.name)
            for each in entrants
            if each.level
        }
        people = {
            each.number: visible(each.name or words("former-player"))
            for each in entrants
            if not each.level
        }
        return computers | told_apart(people, computers.values())

    @cached_property
    def sheet(self) -> Sheet:
        is_in_a_round = self.tournament.stage is Stage.RUNNING and self.tournament.format != ARENA
        subtitle = self.round_text if is_in_a_round else self.field_size
        tournament, words = self.tournament, self.words
        return Sheet(
            self.crosstable,
            self.names,
            words,
            self.title,
            subtitle,
            self.preferences.high_contrast,
            usernames={each.number: each.username for each in tournament.entrants},
            team_names=tuple(visible(team.name) for team in tournament.teams),
            plain_title=tournament_title("", tournament.game, tournament.format, words),
        )

    @property
    def field_size(self) -> str:
        return self.words("tournament-field", count=len(self.tournament.entrants))

    @property
    def round_text(self) -> str:
        number, rounds = max(self.crosstable.round, 1), formats.planned_rounds(self.crosstable)
        return self.words("tournament-round", number=number, rounds=rounds)

    @property
    def kind(self) -> str:
        return kind_text(self.tournament.game, self.tournament.format, self.words)

    @property
    def rules(self) -> list[str]:
        """Whether it is rated, and its game options, worded as in a lobby."""
        tournament = self.tournament
        table = tournament.table(tournament.id)
        options = SCREENS[tournament.game].options(Viewing(table, self.words, self.preferences))
        if table.rated and any(each.level for each in tournament.entrants):
            return [self.words("tournament-rated-among-people"), *options]
        return [self.words("lobby-rated" if table.rated else "lobby-casual"), *options]

    @cached_property
    def watchable(self) -> list[LiveMatch]:
        shown = (each for each in self.tournament.live if each.table_id in self.shown_tables)
        return sorted(shown, key=lambda each: each.number)

    @property
    def season_buttons(self) -> list[Button]:
        """One for a game night, and otherwise none."""
        is_a_night = self.tournament.recurrence_id is not None
        return [self.button("button-season", "event-season")] if is_a_night else []

    def players_at(self, live: LiveMatch) -> list[str]:
        return [self.names[number] for number in self.tournament.matches[live.match].seats]

    def link_to(self, live: LiveMatch) -> str:
        channel_id, message_id = self.shown_tables[live.table_id]
        if channel_id != self.tournament.channel_id:
            return f"<#{channel_id}>"
        url = jump_url(self.tournament.guild_id, channel_id, message_id)
        return f"[{self.words('tournament-table', number=live.number)}](<{url}>)"

    def table_line(self, live: LiveMatch) -> str:
        return f"{self.link_to(live)} {', '.join(map(shortened, self.players_at(live)))}"

    def button(
        self, key: str, action: str, *arguments: int, style: ButtonStyle = ButtonStyle.secondary
    ) -> Button:
        return Button(self.words(key), button_id(action, self.tournament.id, *arguments), style)


def shortened(name: str) -> str:
    """Escaped, for a line that names several people."""
    return escaped(clipped(name, _SHORT_NAME))
