"""What players see once a game is voided, and once that is undone."""

from itertools import cycle

import pytest

from cli.simulator.internals import as_the_bot
from data.announcements.announcements import AnnouncementKind
from service.moderation import voiding
from tests.support.messages import private_note
from tests.support.news import Newsroom
from tests.support.setups import ann_wins, give_up, hands

VOIDED = "**Voided by a moderator.**"


async def void(club, table, voided=True):
    with as_the_bot(club.env):
        await voiding.set_voided(club.bot.tables, club.guild.id, table.id, voided)
    await club.wait(10)


async def test_a_voided_game_says_so_wherever_it_is_shown(club):
    table = await ann_wins(club)
    before = club.table_message().content
    await void(club, table)
    for message in (club.table_message(), club.dm(club.ann), club.dm(club.ben)):
        assert VOIDED in message.content and "wins" not in message.content
    for action in ("replay", "export", "animate"):
        shown = await club.press_raw(club.ann, club.table_message(), f"{action}:{table.id}")
        assert VOIDED in private_note(shown)
    await void(club, table, False)
    assert club.table_message().content == before


async def test_the_table_of_a_third_no_show_drops_the_penalty_when_the_first_is_voided(club):
    tables = []
    for _ in range(3):
        tables.append(await club.start_from("chromeld", hands("R1 R2", "R6 R7")))
        await give_up(club, club.ben)
        await club.wait(10)
    assert "counts as their loss" in club.table_message().content
    await void(club, tables[0])
    assert "counts as their loss" not in club.table_message().content
    assert "No finished games" in private_note(await club.ben.slash(club.channel, "stats"))


async def test_a_months_champion_follows_a_void_and_its_undo(club):
    news = Newsroom(club)
    await club.grant_bot("manage_roles")
    role = club.guild.create_role("Champion")
    await news.settings(champion_role=role, announcements=news.channel)
    won = [await ann_wins(club), await ann_wins(club), await ann_wins(club)]
    await news.win(club.cat, club.dan)
    await news.end(AnnouncementKind.MONTH)
    await void(club, won[0])
    assert (news.holders(role), len(news.posted())) == ({club.ann.id}, 1)
    await void(club, won[1])
    assert news.holders(role) == {club.ann.id, club.cat.id}
    await void(club, won[2])
    assert news.holders(role) == {club.cat.id}
    assert "corrected" in (latest := news.posted()[-1].content) and "Ann" not in latest
    await void(club, won[2], False)
    assert news.holders(role) == {club.ann.id, club.cat.id}
    assert len(news.posted("corrected")) == 3 and "Ann" in news.posted()[-1].content
    await news.win(club.eve, club.dan)
    await news.end(AnnouncementKind.MONTH)
    assert news.holders(role) == {club.eve.id} and "corrected" not in news.posted()[-1].content


async def test_a_void_crowns_nobody_for_a_month_before_the_role_was_chosen(club):
    news = Newsroom(club)
    await club.grant_bot("manage_roles")
    role = club.guild.create_role("Champion")
    table = await ann_wins(club)
    await news.win(club.cat, club.dan)
    await news.end(AnnouncementKind.MONTH)
    await news.settings(champion_role=role, announcements=news.channel)
    await void(club, table)
    assert not news.holders(role) and not news.posted()


async def test_the_review_of_a_voided_game_says_so(club):
    await club.start_from("chromeld", hands("R1 R2 R3", "R6 R7 R8 R9"))
    for person, card in zip(cycle((club.ann, club.ben)), ["R1", "R6", "R2", "R7", "R3"]):
        await person.slash(club.channel, "chromeld play", card=card)
    await void(club, await club.table())
    assert VOIDED in private_note(await club.press(club.ann, club.table_message(), "Review"))


@pytest.mark.parametrize("champion_changes", [True, False])
async def test_a_void_that_a_crash_cut_short_corrects_the_announcement_once_if_needed(
    club, monkeypatch, champion_changes
):
    news = Newsroom(club)
    await news.settings(announcements=news.channel)
    table = await ann_wins(club)
    for _ in range(1 if champion_changes else 2):
        await news.win(club.cat, club.dan)
    await news.end(AnnouncementKind.MONTH)

    async def crash(*_):
        raise SystemError

    with monkeypatch.context() as patch, pytest.raises(SystemError):
        patch.setattr(voiding, "games_affected_by", crash)  # once the boards are corrected
        await void(club, table)
    for _ in range(2):
        await void(club, table)
        assert len(news.posted("corrected")) == champion_changes
    assert "Ann" not in news.posted()[-1].content
