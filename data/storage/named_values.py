"""A key-value store for the bot as a whole, in the SQL table `facts`."""

from data.storage.database import Reader, Transaction


async def load(reader: Reader, name: str) -> str | None:
    rows = await reader.rows("SELECT value FROM facts WHERE name = ?", name)
    return str(rows[0][0]) if rows else None


async def starting_with(reader: Reader, prefix: str) -> dict[str, str]:
    rows = await reader.rows("SELECT name, value FROM facts WHERE name LIKE ?", f"{prefix}%")
    return {row[0]: row[1] for row in rows}


async def lock(tx: Transaction, name: str) -> str:
    """Lock a value's row till commit, and return the value ("" if none)."""
    # Writing takes the row's lock, so the value read is the latest.
    [(value,)] = await tx.rows(
        "INSERT INTO facts (name, value) VALUES (?, '')"
        " ON CONFLICT (name) DO UPDATE SET value = facts.value RETURNING value",
        name,
    )
    return str(value)


async def exchange(tx: Transaction, name: str, value: str) -> str:
    """Store a value, and return the one before ("" if none). Its row stays locked till commit."""
    before = await lock(tx, name)
    await tx.execute("UPDATE facts SET value = ? WHERE name = ?", value, name)
    return before
