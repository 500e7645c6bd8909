from tests.strict_discord.server import APPLICATION_ID
from tests.support.doctor import examine, lines_of, server

__all__ = ["examine", "server"]


async def test_doctor_says_how_to_enable_user_installs_and_then_gives_their_link(examine, server):
    code, _, out = await examine()
    assert (code, lines_of("warning", out), "tick User Install" in out) == (0, [], True)
    server.enable_user_installs()
    _, _, out = await examine()
    assert f"client_id={APPLICATION_ID}&scope=applications.commands&integration_type=1" in out
