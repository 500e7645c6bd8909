"""Whatever a tournament decides about someone, they hear it once."""

import pytest

from cli.simulator.internals import as_the_bot
from data.moderation.moderation_log import MeasureKind
from data.people import preferences
from data.people.preferences import Preferences
from data.tournaments.model import Presence
from service.moderation.moderator_tools import Measure, ModeratorTools
from tests.support.calls import close_dms, dms, pings
from tests.support.messages import labels, private_note


def notices(club, saying):
    return [each for each in pings(club) if saying in each.content]


def pinged(message):
    return {each.id for each in message.mentions}


def table_text(hall, table):
    return next(m for m in hall.channel_of(table).history() if not m.flags.ephemeral).content


async def moderate(club, hall, kind, person, **details):
    measures = ModeratorTools(club.bot.tables, club.bot.publisher.show)
    measure = Measure(club.guild.id, kind, person.id, **details)
    with as_the_bot(club.env):
        entry = await measures.take(measure, await measures.propose(measure), hall.host.id)
    await club.env.settle()
    await club.wait(20)
    return measures, entry


async def test_a_no_show_is_pinged_with_a_button_to_come_back(club, hall):
    await hall.start(format="arena", players=2, pace="fast")
    table = await hall.table(club.ann)
    await club.wait(300)
    assert "before their first move" in table_text(hall, table)
    await club.restart(after=60)
    [notice] = notices(club, "before your first move")
    assert pinged(notice) == {club.ann.id, club.ben.id}
    for person in (club.ann, club.ben):
        assert "You're in" in private_note(await club.press(person, notice, "Come back"))
    assert await hall.table(club.ann) is not None


async def test_an_awarded_table_says_who_got_it(club, hall):
    await hall.start(format="knockout", players=2)
    table = await hall.table(club.ann)
    await hall.manage(("event-choose-table", str(table.id)), "Give Ben the win")
    assert "The win goes to **Ben**.\nKnocked out: Ann." in table_text(hall, table)


async def test_a_bye_and_a_rounds_losers_are_told(club, hall):
    await hall.start(format="knockout", players=3)
    tournament = await hall.tournament()
    top, *others = (each.user_id for each in tournament.entrants)
    [bye] = notices(club, "You have a bye")
    assert pinged(bye) == {top}
    await hall.resign(club.members[others[0]])
    [out] = notices(club, "out of the tournament this time")
    assert pinged(out) == {others[0]} and labels(out) == ["Standings"]


async def test_a_cancellation_pings_its_entrants_unless_they_take_no_notifications(club, hall):
    await preferences.save(club.bot.db, club.ben.id, Preferences(notify=False))
    await hall.sign_up(players=3, name="@everyone *cup*")
    await hall.manage("Cancel tournament", "Yes, cancel it")
    [notice] = notices(club, "The organiser cancelled")
    [sent] = [
        r.json
        for r in club.env.http_requests
        if "organiser cancelled" in str(r.json) and r.path.endswith("/messages")
    ]
    assert set(map(int, sent["allowed_mentions"]["users"])) == {club.ann.id, club.cat.id}
    assert not sent["allowed_mentions"]["parse"]
    assert f"<@{club.ben.id}>" in notice.content and r"\*cup\*" in notice.content


async def test_a_notice_that_discord_fails_to_take_is_sent_later_and_once(club, hall):
    await hall.sign_up(players=2)
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=503, times=1)
    await hall.manage("Cancel tournament", "Yes, cancel it")
    assert not notices(club, "cancelled")
    await club.restart(after=5)
    await club.wait(120)
    assert len(notices(club, "cancelled")) == 1


async def test_the_organiser_too_hears_that_a_set_start_had_too_few(club, hall):
    await hall.sign_up(players=1, starts_in="1m")
    await club.wait(61)
    [notice] = notices(club, "too few players")
    assert pinged(notice) == {club.ann.id, hall.host.id}


async def test_entrants_hear_by_dm_that_the_channel_is_gone(club, hall):
    await hall.sign_up(players=2)
    club.env.backend.delete_channel(club.channel.id)
    await club.env.settle()
    await club.wait(20)
    assert [len(dms(each, "channel was deleted")) for each in club.people[:3]] == [1, 1, 0]


@pytest.mark.parametrize("started", [False, True])
async def test_whoever_is_removed_or_barred_hears_why_in_private(club, hall, started):
    await (hall.start if started else hall.sign_up)(players=4)
    ann = (await hall.tournament()).entrant_of(club.ann.id)
    await hall.manage(("event-choose-remove", str(ann.number)), "Yes, remove")
    await moderate(club, hall, MeasureKind.BAR, club.ben, days=1)
    assert len(dms(club.ann, "organiser removed you")) == 1
    assert len(dms(club.ben, "out of the tournament")) == len(dms(club.ben, "suspended")) == 1
    assert notices(club, "") == []


async def test_with_closed_dms_the_channel_tells_them_without_the_reason(club, hall):
    await hall.sign_up(players=2)
    close_dms(club, club.ben)
    await moderate(club, hall, MeasureKind.BAR, club.ben, days=1)
    [notice] = notices(club, "no longer in this tournament")
    assert pinged(notice) == {club.ben.id} and "suspended" not in notice.content


@pytest.mark.parametrize("players", [3, 5])
async def test_whoever_has_left_the_server_is_not_paired(club, hall, players):
    await hall.sign_up(players=players)
    club.guild.remove_member(club.ann)
    await hall.press(hall.host, "Start")
    tournament = await hall.tournament()
    ann = tournament.entrant_of(club.ann.id)
    assert ann.presence is Presence.UNABLE and len(tournament.live) == players // 2
    assert not any(ann.number in match.seats for match in tournament.matches)


async def test_a_moderators_void_and_its_undoing_reach_the_message_and_the_title(club, hall):
    async def shown():
        [line] = [m for m in club.channel.history() if "is over" in m.content]
        stats = private_note(await club.ann.slash(club.channel, "stats"))
        return "🏆 **Ann**" in hall.message.content, "Ann" in line.content, "Titles: 1" in stats

    await hall.start(format="knockout", players=4)
    await hall.play_round()
    final = await hall.table(club.ann)
    await hall.play_round()
    assert await shown() == (True, True, True)
    measures, entry = await moderate(club, hall, MeasureKind.VOID, club.ann, table_id=final.id)
    assert await shown() == (False, False, False) and "voided" in hall.message.content
    assert [pinged(each) for each in notices(club, "place on the podium")] == [{club.ann.id}]
    with as_the_bot(club.env):
        await measures.undo(club.guild.id, entry.id, hall.host.id)
    await club.env.settle()
    await club.wait(20)
    assert await shown() == (True, True, True) and "voided" not in hall.message.content


async def test_tables_at_a_rounds_cap_say_who_goes_on_and_the_next_round_begins(club, hall):
    await hall.start("chromeld", "knockout", players=5, minutes=5, pace="relaxed")
    tables = {each.id: each for each in [await hall.table(p) for p in club.people[:5]]}
    await club.wait(320)
    assert ["goes to the higher seed" in table_text(hall, t) for t in tables.values()] == [True] * 2
    assert (await hall.tournament()).crosstable.round == 2
