"""/end, /privacy, /stats, /help and refusals say what is so, and ask before what is costly."""

import discord

from cli.simulator.internals import as_the_bot
from cogs.games.registry import SCREENS
from cogs.help.commands import topics
from data.catalogue import catalogue
from data.people import preferences
from data.people.preferences import Preferences
from service.tables import lobby
from tests.data.finishes import solve_daily
from tests.support.messages import labels, private_note, text
from tests.support.setups import add_moderator, hands, id_of


def options(message):
    controls = (child for row in message.components for child in row.children)
    [menu] = [each for each in controls if isinstance(each, discord.SelectMenu)]
    return menu.options


async def test_a_card_that_fails_on_a_wild_is_told_the_colour_named(club):
    await club.start_from("chromeld", hands("G1 B2", "R2 G3", top="W", color="B"))
    answer = private_note(await club.ann.slash(club.channel, "chromeld play", card="G1"))
    assert "Green 1 does not match Blue, the colour named with Wild" in answer


async def test_end_names_the_game_and_its_players_and_waits_for_a_moderators_yes(club):
    table = await club.start_from("chromeld", hands("R7 G1", "R2 G3"))
    moderator = add_moderator(club)
    question = (await moderator.slash(club.channel, "end")).response.message
    assert f"End Chromeld in <#{club.channel.id}>?** At the table: Ann, Ben." in text(question)
    yes = id_of(question, "Yes, end it")
    refused = await club.press_raw(club.cat, club.table_message(), yes)
    assert "Only a moderator" in private_note(refused)
    menu = (await club.press(moderator, question, "Back")).response.message
    question = (await club.choose(moderator, menu, "end", str(table.id))).response.message
    assert (await club.table()).version == table.version
    assert "has ended" in private_note(await club.press(moderator, question, "Yes, end it"))
    assert not (await club.table()).is_open


async def test_end_lists_every_table_a_page_at_a_time(club):
    venue, opened = lobby.Venue(club.guild.id, club.channel.id), set()
    with as_the_bot(club.env):
        for user_id in range(1, 28):
            table = lobby.new_table("chromeld", venue, lobby.Player(user_id, "Host"), {})
            opened.add(str((await club.bot.tables.open(table)).id))
    moderator = add_moderator(club)
    first = (await moderator.slash(club.channel, "end")).response.message
    listed = [option.value for option in options(first)]
    second = (await club.press(moderator, first, "Next")).response.message
    assert sorted(listed + [option.value for option in options(second)]) == sorted(opened)
    assert labels(second) == ["Previous"]


async def test_the_erase_screen_says_that_messages_stay_and_names_the_open_games(club):
    await club.start("chromeld")
    for person, plays in ((club.ann, True), (club.cat, False)):
        offer = (await person.slash(club.channel, "privacy")).response.message
        question = private_note(await club.press(person, offer, "Erase my data…"))
        assert "already posted stay" in question
        assert (f"give up:**\n- Chromeld · <#{club.channel.id}>" in question) is plays


async def test_a_game_that_both_lost_is_no_draw_between_them(club):
    await club.start_from("chromeld", hands("R7", "G2", "G3"), 3)
    await club.ann.slash(club.channel, "chromeld play", card="R7")
    stats = private_note(await club.ben.slash(club.channel, "stats", player=club.cat))
    assert "Ben against Cat: 0 won, 0 drawn, 0 lost; won by someone else: 1" in stats


async def test_a_hinted_daily_is_a_finished_game(club):
    with as_the_bot(club.env):
        await solve_daily(club.bot.db, club.ann.id, 5, guild=club.guild.id, ranked=False)
    stats = private_note(await club.ann.slash(club.channel, "stats"))
    assert "**ChromaWerks daily** · 1 game" in stats


async def test_help_pictures_follow_high_contrast(club):
    with as_the_bot(club.env):
        await preferences.save(club.bot.db, club.ann.id, Preferences(high_contrast=True))
    for topic, game in SCREENS.items():
        draw = game.help_picture
        page = (await club.ann.slash(club.channel, "help", topic=topic)).response.message
        sent = club.env.backend.cdn.get(page.attachments[0].url)
        assert sent == draw(catalogue(), True).png != draw(catalogue()).png


async def test_helps_menu_shows_the_topic_that_is_open(club):
    page = (await club.ann.slash(club.channel, "help")).response.message
    for topic in topics():
        page = (await club.choose(club.ann, page, "help", topic)).response.message
        assert [option.value for option in options(page) if option.default] == [topic]
    page = (await club.choose(club.ann, page, "help", "tables")).response.message
    assert "`/settings` needs Manage Server" in text(page)
