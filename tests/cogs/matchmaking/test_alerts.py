import pytest

from data.matchmaking import alerts
from tests.strict_discord.limits import QUARANTINED
from tests.support.calls import close_dms, dms
from tests.support.messages import labels, private_note
from tests.support.searches import now, play
from tests.support.setups import add_moderator, give_up
from tests.support.venues import FORUM, PRIVATE_THREAD, let_bot_in, new_channel, new_thread


async def ask_for_alerts(club, person):
    shown = (await person.slash(club.channel, "preferences")).response.message
    return await club.press(person, shown, "Alerts: off")


async def search_and_leave(club, person):
    waiting = await play(club, person)
    await club.wait(1)
    await club.press(person, now(club, waiting), "Leave queue")


def role_pings(club):
    return [each for each in club.channel.history() if each.content.startswith("<@&")]


async def test_only_those_who_asked_are_told_and_can_play_from_the_alert(club):
    assert "Alerts: on" in labels((await ask_for_alerts(club, club.ben)).response.message)
    await club.restart()
    await play(club, club.ann)
    await club.wait(1)
    [alert] = dms(club.ben, "**Ann** started")
    assert club.cat.user.dm_channel.history() == [] and role_pings(club) == []
    await club.press(club.ben, alert, "Play")
    table = await club.table(club.ben)
    assert (
        table.rated and table.guild_id == club.guild.id and table.seat_of(club.ann.id) is not None
    )
    assert "no longer open" in private_note(await club.press(club.ben, alert, "Play"))


async def test_a_player_gets_one_alert_an_hour_and_stops_them_in_one_tap(club):
    await ask_for_alerts(club, club.ben)
    for person in (club.ann, club.cat):
        await search_and_leave(club, person)
    assert len(dms(club.ben, "started looking")) == 1
    await club.wait(3600)
    await search_and_leave(club, club.dan)
    await club.press(club.ben, dms(club.ben, "**Dan** started")[0], "Stop alerts")
    await club.wait(3600)
    await search_and_leave(club, club.eve)
    assert not dms(club.ben, "Eve")


async def test_with_dms_closed_alerts_stay_off_and_say_why(club):
    close_dms(club, club.ben)
    assert "can't DM you" in private_note(await ask_for_alerts(club, club.ben))
    assert not await alerts.is_wished(club.bot.db, club.guild.id, club.ben.id)


async def test_under_a_quarantine_alerts_stay_off_and_the_player_is_not_blamed(club, caplog):
    club.env.inject_error("POST", "/users/@me/channels", status=403, code=QUARANTINED, times=None)
    for person in (club.ben, club.cat):  # the second is refused without asking Discord
        note = private_note(await ask_for_alerts(club, person))
        assert "letting the bot send new DMs" in note and "Allow DMs" not in note
        assert not await alerts.is_wished(club.bot.db, club.guild.id, person.id)
    caplog.clear()  # a quarantine is logged as an error


async def test_nobody_is_told_across_a_block_or_after_leaving_the_server(club):
    for person in (club.ben, club.cat, club.dan, club.eve):
        await ask_for_alerts(club, person)
    await club.ann.slash(club.channel, "block", player=club.ben)
    await club.cat.slash(club.channel, "block", player=club.ann)
    del club.env.backend.guilds[club.guild.id].members[club.dan.id]
    await play(club, club.ann)
    await club.wait(1)
    assert [each.name for each in club.people if dms(each, "started looking")] == ["Eve"]
    assert not await alerts.is_wished(club.bot.db, club.guild.id, club.dan.id)


@pytest.mark.parametrize(("players", "told"), [(1, 1), (2, 0)])
async def test_a_lobby_is_told_of_if_its_host_is_still_alone_after_a_minute(club, players, told):
    await ask_for_alerts(club, club.eve)
    await club.lobby("chromeld", players)
    await club.restart(after=30)
    assert not dms(club.eve, "opened a lobby")
    await club.wait(31)
    assert len(dms(club.eve, "opened a lobby")) == told


async def test_a_role_is_pinged_once_an_hour_until_a_moderator_stops_it(club):
    mod, role = add_moderator(club), club.guild.create_role("Players", mentionable=True)
    await mod.slash(club.channel, "settings", alert_role=role)
    await search_and_leave(club, club.add_member("@everyone"))
    await search_and_leave(club, club.ann)
    [ping] = role_pings(club)
    [sent] = [r.json for r in club.env.http_requests if "started looking" in str(r.json)]
    assert sent["allowed_mentions"] == {"roles": [role.id], "parse": []}
    await club.wait(3600)
    await play(club, club.ann)
    await club.wait(1)
    await club.press(club.ben, role_pings(club)[1], "Play")
    assert (await club.table(club.ben)).channel_id == club.channel.id
    await give_up(club, club.ben)
    assert "Manage Server" in private_note(await club.press(club.ben, ping, "Stop pings"))
    await club.press(mod, ping, "Stop pings")
    await club.wait(3600)
    await search_and_leave(club, club.cat)
    assert len(role_pings(club)) == 2


async def test_a_role_that_cannot_be_pinged_is_pointed_out_and_everyone_is_refused(club):
    mod, quiet = add_moderator(club), club.guild.create_role("Quiet")
    assert "cannot ping" in private_note(
        await mod.slash(club.channel, "settings", alert_role=quiet)
    )
    everyone = await mod.slash(club.channel, "settings", alert_role=club.guild.default_role)
    assert "ping everyone" in private_note(everyone)


async def test_a_role_is_not_pinged_into_a_private_thread_and_keeps_its_hours_ping(club):
    role = club.guild.create_role("Players", mentionable=True)
    await add_moderator(club).slash(club.channel, "settings", alert_role=role)
    thread = await new_thread(club, club.channel, PRIVATE_THREAD)
    await let_bot_in(club, thread)
    await play(club, club.ann, thread, pace="fast")
    await club.wait(1)
    assert [labels(each) for each in thread.history()] == [["Join"]]
    await search_and_leave(club, club.cat)
    assert len(role_pings(club)) == 1


async def test_a_search_in_a_thread_pings_the_role_in_its_channel(club):
    role = club.guild.create_role("Players", mentionable=True)
    await add_moderator(club).slash(club.channel, "settings", alert_role=role)
    thread = await new_thread(club, club.channel)
    await play(club, club.ann, thread)
    await club.wait(1)
    assert [labels(each) for each in thread.history()] == [["Join"]]
    [ping] = role_pings(club)
    await club.press(club.ben, ping, "Play")
    assert len((await club.table()).people()) == 2


@pytest.mark.parametrize("has_games_channel", [False, True])
async def test_a_search_in_a_forum_pings_the_role_only_in_a_channel_for_games(
    club, has_games_channel
):
    role, moderator = club.guild.create_role("Players", mentionable=True), add_moderator(club)
    panel = (await moderator.slash(club.channel, "settings", alert_role=role)).response.message
    forum = await new_channel(club, FORUM)
    if has_games_channel:
        await club.choose(moderator, panel, "set-channels", forum, club.channel)
    post = await new_thread(club, forum)
    await play(club, club.ann, post)
    await club.wait(1)
    posted = [r for r in club.env.http_requests if r.path.endswith("/messages")]
    sent = [r.path for r in posted if "seek-join" not in str(r.json)]
    assert sent == [f"/channels/{club.channel.id}/messages"] * has_games_channel
