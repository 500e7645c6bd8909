"""Unrated puzzles: the daily's, mistakes and lessons."""

from data.puzzles import attempts
from tests.support.puzzles import solve


async def tap(club, message, label, person=None):
    return (await club.press(person or club.ann, message, label)).response.message


async def forge(club, button, person=None):
    """A press of any id, on a private message of their own."""
    person = person or club.ann
    own = (await person.slash(club.channel, "help")).response.message
    return await club.press_raw(person, own, button)


async def attempts_from(club, source, person=None):
    return await attempts.of_source(club.bot.db, (person or club.ann).id, source)


async def solve_shown(club, message, source):
    """Ann solves the puzzle on this message by its buttons."""
    ids = " ".join(each.custom_id for row in message.components for each in row.children)
    [attempt] = [each for each in await attempts_from(club, source) if f":{each.id}:" in ids]
    return await solve(club, message, attempt.puzzle)


async def rows_of(club, *tables):
    return {table: await club.bot.db.rows(f"SELECT * FROM {table}") for table in tables}


async def erase(club, person):
    offer = await person.slash(club.channel, "privacy")
    asked = await tap(club, offer.response.message, "Erase my data…", person)
    await tap(club, asked, "Yes, erase it", person)
