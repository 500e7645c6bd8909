"""The lessons that a player has finished."""

from data.storage.database import Brief, Reader, Transaction

_DONE = Brief("SELECT lesson FROM lessons_done WHERE user_id = ? AND game = ?")


async def lessons_done(reader: Reader, user_id: int, game: str) -> set[str]:
    return {lesson for (lesson,) in await reader.rows(_DONE, user_id, game)}


async def add(tx: Transaction, user_id: int, game: str, lesson: str) -> None:
    sql = "INSERT INTO lessons_done (user_id, game, lesson) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    await tx.execute(sql, user_id, game, lesson)
