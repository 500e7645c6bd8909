"""/stats keeps the games apart, and in a DM points to the player's own servers."""

from tests.support.messages import buttons, text
from tests.support.setups import GRIDS, ann_wins, give_up, well_under_way


async def test_each_game_has_a_paragraph_of_its_own_with_the_record_against_the_reader(club):
    await ann_wins(club)
    await club.start_from("chromawerks", GRIDS)
    await well_under_way(club)
    await give_up(club, club.ann)
    shown = (await club.ben.slash(club.channel, "stats", player=club.ann)).response.message
    first, second = shown.content.split("\n\n")
    assert (first.count("Chromeld"), first.count("ChromaWerks")) == (2, 0)
    assert (second.count("Chromeld"), second.count("ChromaWerks")) == (0, 2)


async def test_a_dm_points_to_the_readers_own_servers_and_to_nobody_elses(club):
    await ann_wins(club)
    club.env.create_guild("Faraway").add_member(club.ann.user)
    own = (await club.ann.user.slash("stats")).response.message
    links = [each.url for each in buttons(own) if each.url]
    assert links == [f"https://discord.com/channels/{club.guild.id}"]
    assert club.guild.name in text(own) and "Faraway" not in text(own)
    for answer in (
        await club.ben.user.slash("stats", player=club.ann.user),
        await club.ann.user.slash("stats", share=True),
        await club.ann.slash(club.channel, "stats"),
    ):
        shown = answer.response.message
        assert club.guild.name not in text(shown) and not any(each.url for each in buttons(shown))
