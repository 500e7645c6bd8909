"""Eight people at one table."""

from benchmarks.seating import as_regulars
from tests.support.setups import hands


async def deal_to_eight(club, *held, others, **options):
    """The first seats hold `held`, and the rest `others`. The bot knows everyone's DM channel."""
    club.people += map(club.add_member, ("Fay", "Gus", "Hal"))
    await as_regulars(club.bot.db, club.env.backend, [person.id for person in club.people])
    position = hands(*held, *[others] * (8 - len(held)))
    await club.start_from("chromeld", position, 8, party=True, **options)
