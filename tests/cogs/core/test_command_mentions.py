"""A command that a text names can be tapped."""

import re

import pytest
from discord.app_commands import Group

from cogs.core import command_mentions
from cogs.core.message import MAX_TEXT, Screen
from cogs.core.safe_text import escaped
from data.catalogue import LANGUAGES, catalogue
from tests.data.test_catalogue import messages


def id_of(club, name):
    return club.env.backend.find_command(name, None)["id"]


async def test_a_command_in_backticks_is_sent_as_its_mention(club):
    games, chromeld, play = (id_of(club, name) for name in ("games", "chromeld", "play"))
    for written, sent in {
        "See `/games`.": f"See </games:{games}>.",
        "`/chromeld new`, `/games`": f"</chromeld new:{chromeld}>, </games:{games}>",
        "`/play anywhere:True`": f"</play:{play}> `anywhere:True`",
        "`/chromeld play card`": f"</chromeld play:{chromeld}> `card`",
        "`/moderate`, `/unknown`, `games`": "`/moderate`, `/unknown`, `games`",
    }.items():
        arguments = Screen(written, long_text=written).for_sending()
        assert arguments["content"] == arguments["embeds"][0].description == sent


async def test_the_ids_are_right_after_a_restart_that_skips_the_sync(club):
    command_mentions.use_ids({})
    await club.restart()
    assert len([each for each in club.env.http_requests if each.method == "PUT"]) == 1
    page = (await club.ann.slash(club.channel, "help", topic="tables")).response.message
    assert f"</hand:{id_of(club, 'hand')}>" in page.content


async def test_commands_that_had_to_be_registered_again_have_their_new_ids(club):
    old = id_of(club, "hand")
    club.env.backend.commands[None].clear()
    await club.restart()
    assert Screen("`/hand`").content == f"</hand:{id_of(club, 'hand')}>" != f"</hand:{old}>"


async def test_peoples_text_never_becomes_a_mention(club):
    for typed in ("`/games`", "``/games``", "\\`/games`", "`/play x", "/games", "</games:1>"):
        written = f"`a` {escaped(typed)} `b` {escaped(typed)}"
        assert Screen(written).content == written
        assert not re.search(r"</\w", written)
    await club.add_member("`/games`").slash(club.channel, "chromeld new")
    assert "</games" not in club.table_message().content


@pytest.mark.parametrize("filler", ["x", "🏆"])
def test_a_text_too_long_for_all_its_mentions_loses_no_word(filler):
    command_mentions.use_ids({"games": 10**18})
    room = MAX_TEXT - 50
    start = filler * (room if filler == "x" else room // 2)
    sent = Screen(f"{start} `/games` `/games` end").content
    assert sent == f"{start} </games:{10**18}> `/games` end"


def every_text(language):
    for key, parts in messages(language).items():
        details = dict.fromkeys(parts.variables, 2) | {"game": "chromeld"}
        yield key, catalogue(language)(key, **details)


async def test_every_text_fits_with_all_its_commands_as_mentions_in_every_language(club):
    commands = list(club.bot.tree.walk_commands())
    groups = {f"`/{each.name}`" for each in commands if isinstance(each, Group)}
    names = "|".join(each.name for each in commands if each.parent is None)
    untappable = re.compile(rf"`/[^`]+`|(?<![\w</`])/(?:{names})\b")
    faults = []
    for language in LANGUAGES:
        for key, written in every_text(language):
            # Discord draws no mention in a command's description.
            if not key.startswith(("command-", "option-")):
                left = set(untappable.findall(Screen(written).content)) - groups
                faults += [(language, key, each) for each in left]
    assert not faults, faults
