"""How much a piece of work reads, counted by the database and so free of a clock's noise."""

from itertools import count


async def reading_cost(db, work):
    """SQLite's steps, or the rows and pages that PostgreSQL reads by its generic plans."""
    if db.shared:
        return await db.write(lambda tx: _on_postgres(tx, work))
    steps, connection = count(), db._writer.connection
    await connection.set_progress_handler(lambda: next(steps) < 0, 1)
    await db.write(work)
    await connection.set_progress_handler(None, 1)
    return next(steps)


async def _on_postgres(tx, work):
    so_far = (
        "SELECT SUM(pg_stat_get_xact_blocks_fetched(oid) + pg_stat_get_xact_tuples_returned(oid))"
        " FROM pg_class WHERE relnamespace = 'public'::regnamespace"
    )
    # A prepared statement soon gets one plan for all values, made for a server of the usual size.
    await tx.execute("SET LOCAL plan_cache_mode = force_generic_plan")
    [(before,)] = await tx.rows(so_far)
    await work(tx)
    [(after,)] = await tx.rows(so_far)
    return after - before


def note_statements(monkeypatch, owner):
    """The statements that `owner`, a database or a transaction, is given from now on."""
    noted = []

    def noting(method):
        def call(sql, *values):
            noted.append((sql, *values))
            return method(sql, *values)

        return call

    for name in ("rows", "execute", "execute_many"):
        if hasattr(owner, name):
            monkeypatch.setattr(owner, name, noting(getattr(owner, name)))
    return noted
