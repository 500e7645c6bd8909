"""Bring a player's lines into step with all that decides whether they are listed."""

from data.rankings.standings import count_in_tiers
from data.storage.database import Transaction

KEPT_OFF = "(hidden = 1 OR departed = 1)"  # of a row of `listings`


async def relist(tx: Transaction, user_id: int, on_boards: bool) -> None:
    """`on_boards` is their own preference. Lock the player first."""
    moved = await tx.rows(
        "UPDATE standings SET listed = 1 - listed WHERE user_id = ? AND listed <> CASE"
        f" WHEN guild_id IN (SELECT guild_id FROM listings WHERE user_id = ? AND {KEPT_OFF})"
        " THEN 0 ELSE ? END RETURNING listed, guild_id, board, period, sort_key",
        user_id,
        user_id,
        int(on_boards),
    )
    await count_in_tiers(
        tx,
        joined=[position for listed, *position in moved if listed],
        left=[position for listed, *position in moved if not listed],
    )
