"""Commands that an earlier bot left in a server are removed, at one request for each, once."""


def looks(club):
    path = f"/guilds/{club.guild.id}/commands"
    return [each.method for each in club.env.http_requests if each.path.endswith(path)]


async def test_they_are_removed_and_named_in_the_log(club, caplog):
    backend = club.env.backend
    ours = dict(backend.commands[None])
    backend.commands[club.guild.id] = {key: each for key, each in ours.items() if "help" in key}
    for _ in range(2):
        await club.restart()
    assert not backend.commands[club.guild.id] and backend.commands[None].keys() == ours.keys()
    assert f"server {club.guild.id}: help" in caplog.text and looks(club) == ["GET", "PUT"]


async def test_a_search_that_fails_is_made_at_the_next_start(club):
    club.env.inject_error("GET", "*/guilds/*/commands", status=503, code=0)
    for _ in range(3):
        await club.restart()
    assert looks(club) == ["GET", "GET"]
