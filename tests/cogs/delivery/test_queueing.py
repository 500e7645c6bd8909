"""What happens when there are more edits than Discord's rate limit allows."""

from tests.support.club import open_club
from tests.support.setups import hands

SECONDS_A_REQUEST = 10


def is_limited_edit(request):
    return request.method == "PATCH" and request.path.startswith("/channels/")


async def test_the_player_to_move_is_served_first_and_outdated_edits_are_dropped(tmp_path):
    async with open_club(tmp_path / "games.db", requests_per_second=1 / SECONDS_A_REQUEST) as club:
        position = hands("R7 G1", "R2 G3", "R3 G4", "R4 G6")
        await club.start_from("chromeld", position, players=4, pace="slow")
        await club.wait(20 * 60)  # every hand has arrived, and every token has expired
        assert all(
            "You hold" in club.dm(person).attachments[0].description for person in club.people[:4]
        )
        since = len(club.env.http_requests)

        def edits():
            return [r for r in club.env.http_requests[since:] if is_limited_edit(r)]

        await club.ann.slash(club.channel, "chromeld play", card="R7")
        [first] = edits()
        assert f"/{club.ben.user.dm_channel.id}/" in first.path

        await club.ben.slash(club.channel, "chromeld play", card="R2")
        await club.wait(10 * SECONDS_A_REQUEST)
        assert all("Ben played Red 2" in edit.json["content"] for edit in edits()[1:])
        assert len(edits()) == 1 + 5  # then the table and each hand, once
        assert f"/{club.cat.user.dm_channel.id}/" in edits()[1].path
