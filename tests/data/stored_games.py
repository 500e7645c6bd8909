"""Whole tables in a database, without a bot."""

from dataclasses import replace

from data.tables.model import Seat
from service.tables import lobby, play
from service.tables.table_changes import Tables

ANN, BEN = 987_654_321_987_654_321, 2


def service_of(db):
    return Tables.without_bot(db, lambda: 2e9, computer_pause=0)


def dealt(game="chromeld", channel=1, **options):
    table = lobby.new_table(game, lobby.Venue(5, channel, "de"), lobby.Player(ANN, "Ann"), options)
    seats = (*table.seats, Seat(BEN, "Ben"))[: table.seat_counts[-1]]
    return lobby.start(replace(table, seats=seats), ANN)


def after_a_move(table):
    move = table.rules.plain_move(table.rules.view(table.state, table.turn))
    return play.move(table, table.seats[table.turn].user_id, move, table.move_count)


async def finished(service, channel=1):
    """Ben resigns a game that counts."""
    table = await service.open(replace(dealt(channel=channel), own_moves=(5, 5)))
    return await service.change(table, play.give_up, BEN)


async def damage(db, table_id, body="SUBSTR(body, 1, LENGTH(body) - 40)"):
    """Gives what is stored then."""
    sql = f"UPDATE tables SET body = {body} WHERE id = ? RETURNING body"
    [(stored,)] = await db.write(lambda tx: tx.rows(sql, table_id))
    return stored
