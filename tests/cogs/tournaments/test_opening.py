"""/tournament new: who may, with what, and what a mistake costs."""

from dataclasses import replace

import discord
import pytest

from cli.simulator.internals import models
from data.catalogue import LANGUAGES
from data.servers import server_settings
from data.tournaments import tournament_queries
from data.tournaments.model import Stage
from tests.support.messages import labels, private_note
from tests.support.venues import THREAD_TYPES, new_channel, new_thread


async def open_tournaments(club):
    return await tournament_queries.count_open(club.bot.db, club.guild.id)


async def test_organising_needs_a_permission_unless_the_server_lets_everyone(club):
    def new(person):
        return person.slash(club.channel, "tournament new", game="chromeld", format="arena")

    assert "Manage Events or Manage Server" in private_note(await new(club.ben))
    assert await open_tournaments(club) == 0
    admin = club.add_member("Ada", discord.Permissions(manage_guild=True))
    await new(admin)
    settings = (await admin.slash(club.channel, "settings")).response.message
    await club.press(admin, settings, "Everyone may organise: off")
    await new(club.ben)
    assert await open_tournaments(club) == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"starts_in": "**soon**"}, r"can't read “\*\*soon\*\*” as a start"),
        ({"starts_in": "0"}, "start time in the future"),
        ({"starts_in": "900 weeks"}, "start time in the future"),
        ({"rounds": 0}, "`rounds` must be from 1"),
        ({"format": "arena", "rounds": 3}, "`rounds` is only for Swiss"),
        ({"minutes": -1}, "`minutes` must be from 1"),
        ({"name": "x" * 3000}, "name is too long"),
        ({"computers": 10**9}, "computers in total"),
        ({"stacking": True}, "ChromaWerks has no option `stacking`"),
        ({"limit": -4}, "limit"),
    ],
)
async def test_bad_input_gets_a_private_note_with_its_cause(club, hall, options, cause):
    assert cause in private_note(await hall.new(**options))
    assert await open_tournaments(club) == 0 and not hall.messages()


async def test_a_games_options_go_over_the_servers_defaults_and_reach_its_tables(club, hall):
    defaults = server_settings.DEFAULTS.changed(house_rules=("stacking", "jump_in"), pace="fast")
    await server_settings.save(club.bot.db, club.guild.id, defaults)
    await hall.sign_up("chromeld", jump_in=False, free_draw=True)
    assert "Fast: 30 seconds a turn · Rated · Stacking · Free draw" in hall.message.content
    await hall.press(hall.host, "Start")
    table = await hall.table(club.ann)
    assert (table.options, table.pace) == ({"stacking": True, "free_draw": True}, "fast")


async def test_a_set_up_and_a_length_are_stated_exactly(hall):
    await hall.new(setup="draft", limit=12, minutes=90, rounds=2, rated=False)
    for fact in ("2 rounds", "Up to 1 hour 30 minutes a round", "Casual · Draft", "12"):
        assert fact in hall.message.content


async def test_only_its_organiser_or_a_manager_starts_it_and_not_too_early(club, hall):
    await hall.sign_up(players=1)
    assert "Not enough players" in private_note(await hall.press(hall.host, "Start"))
    await hall.press(club.ben, "Join")
    for label in ("Start", "Add computer", "Manage"):
        assert "Only this tournament’s organiser" in private_note(await hall.press(club.ben, label))
    tournament = await hall.tournament()
    assert (tournament.stage, len(tournament.entrants)) == (Stage.SIGN_UP, 2)
    await hall.press(club.add_member("Ada", discord.Permissions(manage_guild=True)), "Start")
    assert (await hall.tournament()).stage is Stage.RUNNING


async def test_too_many_rounds_for_the_field_lose_no_entrant(club, hall):
    await hall.sign_up(rounds=7)
    refused = await hall.press(hall.host, "Start")
    assert "play 1 to 3 rounds" in private_note(refused)
    await club.press(hall.host, refused.response.message, "Yes, play 3 rounds")
    assert "Round 1 of 3" in hall.message.content


async def test_a_name_stays_text_wherever_it_is_shown(club, hall):
    await hall.start(name="@everyone <@1> **[x](https://a.b)**", players=2)
    table_message = hall.channel_of(await hall.table(club.ann)).history()[-1]
    for message in (hall.message, table_message):
        assert "@\u200beveryone" in message.content and not message.mention_everyone
        assert not any(raw in message.content for raw in ("<@1>", "**[", "https://a.b"))


async def test_whoever_leaves_the_sign_up_is_off_its_list(club, hall):
    await hall.sign_up(players=2)
    assert "already in" in private_note(await hall.press(club.ann, "Join"))
    await hall.press(club.ann, "Leave")
    assert "**Players (1):** Ben" in hall.message.content


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != "en"])
async def test_it_speaks_the_servers_language(club, hall, language):
    settings = server_settings.ServerSettings(language=language)
    await server_settings.save(club.bot.db, club.guild.id, settings)
    await hall.new(computers=2, format="knockout")
    join, start = labels(hall.message)[:2]
    assert f"**{join}**" in hall.message.content and f"**{start}**" in hall.message.content
    assert "minutes a round" not in hall.message.content and start != "Start"
    await hall.press(hall.host, start)
    assert "My game" not in labels(hall.message) and hall.message.attachments


async def test_a_tournament_in_a_hidden_channel_is_not_shown_to_outsiders(club, hall):
    hidden = {club.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    seeing = discord.PermissionOverwrite(view_channel=True)
    staff = club.guild.create_text_channel("staff", overwrites={**hidden, hall.host: seeing})
    await club.grant_bot("administrator")
    await hall.new(channel=staff, name="Staff cup")
    assert "Staff cup" in private_note(await hall.host.slash(club.channel, "tournament show"))
    assert "no tournament" in private_note(await club.ben.slash(club.channel, "tournament show"))


@pytest.mark.parametrize(
    ("of_the_server", "options", "pace", "minutes"),
    [
        ("slow", {"format": "arena"}, "normal", 60),
        ("fast", {"format": "arena"}, "fast", 30),
        ("slow", {"format": "arena", "pace": "slow"}, "slow", 28 * 1440),
        ("slow", {"format": "arena", "minutes": 721}, "slow", 721),
        ("slow", {"format": "swiss"}, "slow", 7 * 1440),
        ("relaxed", {"format": "swiss", "minutes": 30}, "normal", 30),
    ],
)
async def test_an_arena_or_a_short_round_is_live_unless_a_pace_is_given(
    club, hall, of_the_server, options, pace, minutes
):
    settings = server_settings.ServerSettings(pace=of_the_server)
    await server_settings.save(club.bot.db, club.guild.id, settings)
    await hall.new(**options)
    tournament = await hall.tournament()
    assert (tournament.pace, tournament.minutes) == (pace, minutes)


async def test_show_finds_a_tournament_behind_any_number_of_later_ones(club, hall):
    await hall.start(format="knockout", players=2, name="Winter cup")
    await hall.play_round()
    first = await hall.tournament()

    async def store_later_ones(tx):
        for n in range(1, 301):
            later = replace(first, id=n, name=f"Night {n}", opened_at=first.opened_at + n)
            await tournament_queries.insert(tx, replace(later, channel_id=1), None, None)

    await club.bot.db.write(store_later_ones)  # in a channel that Eve cannot see
    for asked in ({"event": "winter"}, {}):
        shown = private_note(await club.eve.slash(club.channel, "tournament show", **asked))
        assert "Winter cup" in shown and "🏆 **Ann**" in shown
    hidden = await club.eve.slash(club.channel, "tournament show", event="Night 7")
    assert "No tournament here" in private_note(hidden)
    assert not await club.eve.autocomplete(club.channel, "tournament show", "event", "Night")
    by_id = await club.eve.slash(club.channel, "tournament show", event="7")
    assert "No tournament here" in private_note(by_id)
    [choice] = await club.eve.autocomplete(club.channel, "tournament show", "event", "n")
    assert choice["value"] == str(first.id)
    assert not await club.eve.autocomplete(club.channel, "tournament show", "event", "9" * 19)


@pytest.mark.parametrize("name", ["Café cup", ""])
async def test_any_part_of_a_suggestion_finds_it(club, hall, name):
    await hall.new(**({"name": name} if name else {}))

    def suggested(typed):
        return club.eve.autocomplete(club.channel, "tournament show", "event", typed)

    [choice] = await suggested("")
    for typed in (choice["name"], choice["value"], *choice["name"].upper().split(" · ")):
        assert await suggested(typed) == [choice]
    assert not await suggested("autumn")


@pytest.mark.parametrize(
    ("kind", "thread_type"), [("news", 10), ("voice", None), ("stage_voice", None), ("forum", None)]
)
async def test_it_reaches_its_podium_in_every_kind_of_channel(
    club, hall, monkeypatch, kind, thread_type
):
    monkeypatch.setattr(models.channel, "THREAD_TYPES", THREAD_TYPES)
    await club.grant_bot("connect")
    club.channel = await new_channel(club, discord.ChannelType[kind].value)
    if kind == "forum":
        club.channel = await new_thread(club, club.channel)
    await hall.start(format="knockout", players=2)
    made = [each.json["type"] for each in club.env.http_requests if each.path.endswith("/threads")]
    assert made == ([thread_type] if thread_type else [])
    await hall.play_round()
    assert "🏆 **Ann**" in hall.message.content
    assert club.channel.history()[-1].content.endswith("First place: **Ann**")
