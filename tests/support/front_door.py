"""The strict Discord on the real clock, for tests of logging in."""

from tests.strict_discord.server import APPLICATION_ID, TOKEN, StrictDiscord

__all__ = ["APPLICATION_ID", "TOKEN", "front_door"]


def front_door():
    server = StrictDiscord(real_time=True)
    server.backend.bot_user.name = server.application["name"] = "Tables"
    return server.serving()
