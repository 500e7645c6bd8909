"""What has happened at a table lately, in words."""

from collections import Counter
from functools import lru_cache

from cogs.core.message import clipped
from cogs.games.registry import SCREENS
from cogs.tables.screens.viewing import Viewing
from data.tables.model import Turn
from render.games import wording
from render.narration import narrate
from service.tables.play import RECENT_TURNS

_narrated = lru_cache(maxsize=1024)(narrate)  # a turn is told on several messages, for a few moves


def turns_to_tell(viewing: Viewing) -> tuple[Turn, ...]:
    """A player is told all since their own last move, and a bystander the last few."""
    table, seat = viewing.table, viewing.seat
    has_hands, kept = SCREENS[table.game].has_hands, len(table.recent)
    if seat is None:
        # Where there are no hands the table has the buttons, and room for one round only.
        return table.recent[-(RECENT_TURNS if has_hands else len(table.seats)) :]
    # A draw or a pass does not restart the recap: a shorter text would move Resign to Draw's place.
    while has_hands and kept and _only_drew(table.recent[kept - 1], seat):
        kept -= 1
    for first in reversed(range(kept)):
        if table.recent[first].chosen_by(seat):
            return table.recent[first:]
    return table.recent


def _only_drew(turn: Turn, seat: int) -> bool:
    return turn.chosen_by(seat) and not any(event.card for event in turn.events)


def turn_text(viewing: Viewing, turn: Turn) -> str:
    words, game = viewing.words, viewing.table.game
    text = _narrated(turn.events, viewing.text_scene, game)
    if turn.drawn and (own := _own_cards(viewing, turn)):
        drawn = Counter(wording(game).card(card, words) for card in own)
        named = (
            name if count == 1 else words("text-twins", card=name, count=count)
            for name, count in drawn.items()
        )
        text += " " + words("turn-you-drew", cards=", ".join(named))
    return words("turn-missed", events=text) if turn.missed else text


def recap(viewing: Viewing, room: int) -> str:
    """One small paragraph of at most `room` characters. If it must, it leaves out plain moves."""
    turns = turns_to_tell(viewing)
    told = {number: turn_text(viewing, turn) for number, turn in enumerate(turns)}

    def weight(number: int) -> tuple[bool, bool]:
        turn = turns[number]
        return number == len(turns) - 1, len(turn.events) > 1 or bool(_own_cards(viewing, turn))

    def paragraph() -> str:
        left_out = len(turns) - len(told)
        note = [viewing.words("turns-left-out", number=left_out)] if left_out else []
        return " ".join(["-#", *note, *told.values()])

    while len(text := paragraph()) > room and len(told) > 1:
        del told[min(told, key=weight)]
    return clipped(text, room) if told and room > 0 else ""


def _own_cards(viewing: Viewing, turn: Turn) -> list[str]:
    return [card for seat, card in turn.drawn if seat == viewing.seat]
