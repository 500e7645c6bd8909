"""What a tournament makes of a table, whom it checks before pairing, and who is to hear what."""

import pytest

from data.moderation.moderation_log import MeasureKind
from data.scheduler.scope import EVERYWHERE
from data.tournaments import notices
from data.tournaments.model import Presence
from engine.tournaments.knockout import bracket
from service.moderation.moderator_tools import Measure, ModeratorTools
from service.people import privacy
from service.tables import play
from service.tournaments import rounds, verdicts
from service.tournaments.director import ARENA_PRESENCE_TTL
from service.tournaments.verdicts import Decision, Verdict
from tests.service.tournaments.venue import BOSS, GUILD, person
from tests.support.exports import export_of

SHORT_DUEL = {"limit": 2}


async def verdict(venue, table):
    return await verdicts.on(venue.db, await venue.tables.get(table.id))


async def news_for(venue, number):
    return [news for _, news in await notices.waiting_for(venue.db, person(number).id)]


def watch_checks(venue, unable=()):
    asked = []

    async def check(guild_id, channel_id, user_ids, turn):
        asked.append(len(user_ids))
        return set(unable) & set(user_ids)

    venue.tables.unable_to_play = check
    return asked


async def test_a_drawn_duel_says_that_a_replay_follows_and_a_second_who_goes_on(venue):
    tournament = await venue.start("knockout", 2, options=SHORT_DUEL)
    [first] = await venue.live()
    await venue.draw(first)
    assert await verdict(venue, first) == Verdict(Decision.REPLAY)
    await venue.settle()
    [second] = await venue.live()
    await venue.draw(second)
    seat = second.seat_of(tournament.entrants[0].user_id)
    due = Verdict(Decision.SECOND_DRAW, (seat,), out=(1 - seat,))
    assert await verdict(venue, second) == due
    await venue.settle()
    assert [await verdict(venue, each) for each in (first, second)] == [
        Verdict(Decision.REPLAY),
        due,
    ]


async def test_a_higher_seed_who_went_on_and_then_withdraws_does_not_change_the_bracket(venue):
    tournament = await venue.start("knockout", 4, options=SHORT_DUEL)
    top = tournament.entrants[0]
    for _ in range(2):
        await venue.draw(await venue.tournaments.table_of(tournament.id, top.user_id))
        await venue.settle()
    tournament = await venue.tournaments.withdraw(tournament.id, top.user_id)
    assert bracket(tournament.crosstable)[0][0].through == top.number


async def test_a_table_at_the_cap_names_those_who_got_its_points(venue):
    await venue.start("swiss", 4, game="chromeld", minutes=1, pace="relaxed")
    [table] = await venue.live()
    await venue.move(table)
    tournament = await venue.wait(61)
    said, match = await verdict(venue, table), tournament.matches[0]
    assert said.how in (Decision.GIVEN, Decision.LEVEL)
    assert tuple(match.seats[seat] for seat in said.to) == match.leaders


async def test_a_lost_table_says_that_it_is_dealt_afresh_even_after_its_replay(venue):
    await venue.start("swiss", 2)
    [lost] = await venue.live()
    await venue.close(lost, "moderator")
    await venue.play_round()
    assert await verdict(venue, lost) == Verdict(Decision.AFRESH)


async def test_a_swiss_asks_once_a_round_and_pairs_nobody_who_cannot_play(venue):
    await venue.start("swiss", 8)
    asked = watch_checks(venue, {person(0).id})
    await venue.play_round()
    assert asked == [8]
    assert await venue.presence(person(0).id) is Presence.UNABLE
    assert await venue.tournaments.table_of(venue.id, person(0).id) is None
    assert await news_for(venue, 0) == ["unable"]


async def test_an_arena_asks_about_everybody_only_now_and_then(venue):
    asked = watch_checks(venue)
    await venue.start("arena", 6, pace="relaxed")
    await venue.play_round()
    await venue.wait(ARENA_PRESENCE_TTL + 1)
    assert asked == [6]
    await venue.play_round()
    assert asked == [6, 6]


async def test_an_arena_never_passes_its_limit_on_games(venue, monkeypatch):
    monkeypatch.setattr(rounds, "GAMES_PER_ARENA", 4)
    await venue.start("arena", 6)
    await venue.play_round()
    tournament = await venue.play_round()
    assert len(tournament.matches) == 4 and tournament.podium


async def test_a_crowd_is_told_in_few_messages_and_erasing_takes_one_out_of_them(either):
    await either.open("swiss", 60)
    await either.tournaments.cancel(either.id, BOSS)
    exported = await export_of(either.db, person(0).id)
    assert {"event_id": either.id, "unsent_notice": "cancelled"} in exported["tournaments"]
    await privacy.erase(either.tables, person(0).id)
    now = either.time
    batches = await either.db.write(lambda tx: notices.claim(tx, now, now + 30, 9, EVERYWHERE))
    told = [(await notices.load(either.db, each)).user_ids for each in batches]
    assert sorted(map(len, told)) == [10, 49] and await news_for(either, 0) == []
    assert await either.db.write(lambda tx: notices.claim(tx, now, now + 30, 9, EVERYWHERE)) == []


async def bar(venue, user_id):
    measure = Measure(GUILD, MeasureKind.BAR, user_id, days=1)
    await ModeratorTools(venue.tables, lambda each: None).take(measure, 0, BOSS.user_id)
    await venue.settle()
    return [news for _, news in await notices.waiting_for(venue.db, user_id)]


@pytest.mark.parametrize("game", ["chromawerks", "chromeld"], ids=["lost", "left-a-running-table"])
async def test_a_bar_withdraws_nobody_who_is_already_knocked_out(venue, game):
    await venue.start("knockout", 8, game=game)
    table, other, *_ = await venue.live()
    loser, still_in = table.seats[0].user_id, other.seats[0].user_id
    await venue.tables.change(table, play.give_up, loser)
    await venue.settle()
    assert await bar(venue, loser) == []
    assert await venue.presence(loser) is Presence.IN
    assert await bar(venue, still_in) == ["barred"]
