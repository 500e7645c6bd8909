"""One person's search for a game."""

from enum import StrEnum
from typing import NamedTuple


class State(StrEnum):
    WAITING = "waiting"
    ASKED = "asked"  # whether they are still there; nobody is matched with them meanwhile
    MATCHED = "matched"
    LEFT = "left"
    UNANSWERED = "unanswered"
    STOPPED = "stopped"  # they may no longer take a seat
    SEATED = "seated"  # at another live table, by their own hand or an event's


class Seeker(NamedTuple):
    """The migrations explain the fields."""

    user_id: int
    ticket: int
    game: str
    pace: str
    guild_id: int | None
    channel_id: int | None  # None in the bot's DM
    name: str
    locale: str = ""
    table_locale: str = ""
    anywhere: bool = False
    rating: int = 0
    since: float = 0.0
    good_until: float = 0.0
    state: State = State.WAITING
    table_id: int | None = None
    told: bool = False
    due_at: float = 0.0
    token_until: float = 0.0
    version: int = 1  # raised whenever its message is to be drawn again

    @property
    def is_queued(self) -> bool:
        return self.state in (State.WAITING, State.ASKED)

    def shares_server_with(self, other: "Seeker") -> bool:
        return self.guild_id is not None and self.guild_id == other.guild_id

    def __repr__(self) -> str:
        return f"Seeker({self.ticket}, {self.state})"  # never who it is
