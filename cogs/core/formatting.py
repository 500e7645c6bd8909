"""How every feature writes a game's name, a link to a message, a time and a day."""

from datetime import UTC, datetime
from functools import lru_cache

from data.durations import DAY
from render.words import Words


def board_name(board: str, words: Words) -> str:
    return words(f"board-{board}")


def jump_url(guild_id: int | None, channel_id: int | None, message_id: int | None = None) -> str:
    url = f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}"
    return url if message_id is None else f"{url}/{message_id}"


def timestamp(time: float) -> str:
    return f"<t:{int(time)}:R>"


@lru_cache(maxsize=1024)  # a search of tournaments writes hundreds, at each letter typed
def day_text(day: int) -> str:
    return datetime.fromtimestamp(day * DAY, UTC).date().isoformat()
