import pytest


@pytest.fixture
async def far(club):
    """Zed and Yan, who are in another server, and its channel."""
    guild = club.env.create_guild("Faraway")
    channel = guild.create_text_channel("distant")
    people = [guild.add_member(club.env.create_user(name)) for name in ("Zed", "Yan")]
    club.members |= {each.id: each for each in people}
    await club.env.settle()
    return *people, channel
