"""A moderator's measures ask first, are recorded, and can be undone."""

import logging

import discord
import pytest

from data.moderation import moderation_log
from data.rankings import corrections, leaderboard_pages
from data.storage.database import StoreUnavailable
from data.tables import table_queries
from data.tables.model import Status
from tests.data.finishes import play
from tests.support.messages import labels, private_note, text
from tests.support.setups import add_moderator, ann_wins, give_up, hands, id_of, show_to_everyone


@pytest.fixture
def mod(club):
    return add_moderator(club)


async def ask(club, mod, command, person, **options):
    asked = await mod.slash(club.channel, f"moderate {command}", player=person, **options)
    if command == "void":
        table_id = str((await club.table(person)).id)
        asked = await club.choose(mod, asked.response.message, "moderate-void", table_id)
    return asked.response.message


def yes(question):
    [label] = [each for each in labels(question) if each.startswith("Yes")]
    return id_of(question, label)


async def take(club, mod, command, person, **options):
    question = await ask(club, mod, command, person, **options)
    return await club.press_raw(mod, question, yes(question))


async def log_of(club, mod):
    return (await mod.slash(club.channel, "moderate log")).response.message


async def entries(club):
    return (await moderation_log.page(club.bot.db, club.guild.id, 0))[0]


async def undo(club, mod):
    entry_id = str((await entries(club))[0].id)
    asked = await club.choose(mod, await log_of(club, mod), "moderate-undo", entry_id)
    return await club.press(mod, asked.response.message, "Yes, undo it")


async def board(club):
    page = await leaderboard_pages.page(club.bot.db, club.guild.id, "chromeld", club.ann.id)
    return {entry.name: entry.rating for entry in page.entries}


async def erase(club, person):
    screen = (await person.slash(club.channel, "privacy")).response.message
    await club.press_raw(person, screen, "privacy-erase")


@pytest.mark.parametrize(("command", "left"), [("void", []), ("reset", ["Ben"]), ("hide", ["Ben"])])
async def test_a_measure_asks_first_is_logged_and_can_be_undone(club, mod, command, left):
    await ann_wins(club)
    before = await board(club)
    question = await ask(club, mod, command, club.ann)
    button = yes(question)
    assert "Only a moderator" in private_note(await club.press_raw(club.cat, question, button))
    assert await board(club) == before and len(before) == 2 and not await entries(club)
    assert "Done" in private_note(await club.press_raw(mod, question, button))
    assert list(await board(club)) == left
    assert f"by <@{mod.id}>, <t:" in text(await log_of(club, mod))
    assert f"**undone** by <@{mod.id}>" in private_note(await undo(club, mod))
    assert "already been done" in private_note(await club.press_raw(mod, question, button))
    assert await board(club) == before


@pytest.mark.parametrize("command", ["void", "reset", "hide", "bar"])
async def test_double_presses_and_two_moderators_at_once_do_it_once(club, mod, command):
    await ann_wins(club)
    other = club.add_member("Other", discord.Permissions(manage_messages=True))
    asked = [(each, await ask(club, each, command, club.ann)) for each in (mod, other)]
    results = [club.send_press(each, question, yes(question)) for each, question in asked * 2]
    await club.env.settle()
    assert len(await entries(club)) == 1
    assert sum("already been done" in private_note(result) for result in results) == 3


async def test_every_command_and_press_is_for_moderators_alone(club, mod):
    table = await ann_wins(club)
    await take(club, mod, "hide", club.ben)
    [entry] = before = await entries(club)
    show_to_everyone(club, "moderate")
    refused = [await club.cat.slash(club.channel, "moderate log")]
    for command in ("void", "reset", "hide", "bar"):
        refused.append(await club.cat.slash(club.channel, f"moderate {command}", player=club.ann))
    for pressed in (
        *(f"moderate-void:{club.ann.id}:{table.id}", "moderate-log:0"),
        f"moderate-results:{club.ann.id}:0",
        *(f"moderate-undo:{entry.id}", f"moderate-undo-now:{entry.id}"),
    ):
        refused.append(await club.press_raw(club.cat, club.table_message(), pressed))
    assert all("Only a moderator" in private_note(each) for each in refused)
    assert await entries(club) == before


async def test_what_cannot_be_done_is_refused_with_its_cause(club, mod):
    table = await ann_wins(club)
    for command, cause in (("void", "no result"), ("reset", "no rating")):
        refused = await mod.slash(club.channel, f"moderate {command}", player=club.cat)
        assert cause in private_note(refused)
    for pressed, cause in (
        (f"moderate-now:bar:{club.ann.id}:0:9999:0", "1 to 365"),
        (f"moderate-now:void:{club.cat.id}:{table.id}:0:0", "no result"),
        (f"moderate-now:end:0:{table.id}:0:0", "no longer works"),
        ("moderate-undo-now:1", "nothing to undo"),
    ):
        assert cause in private_note(await club.press_raw(mod, club.table_message(), pressed))
    assert "is empty" in text(await log_of(club, mod))


async def test_a_voiding_that_was_recorded_but_cut_short_is_finished_at_the_next_start(club, mod):
    async def fail(*arguments):
        raise StoreUnavailable

    await ann_wins(club)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(corrections, "set_voided", fail)
        assert "database problem" in private_note(await take(club, mod, "void", club.ann))
        assert "not applied yet" in text(await log_of(club, mod))
    assert await board(club)
    await club.restart()
    assert not await board(club) and not (await entries(club))[0].pending


async def test_a_bar_closes_every_way_to_a_seat_even_after_erasing(club, mod):
    await ann_wins(club)
    finished = club.table_message()
    await club.cat.slash(club.channel, "chromeld new")
    await club.press(club.ben, lobby := club.table_message(), "Join")
    await take(club, mod, "bar", club.ben, days=1)
    assert "Ben" not in club.table_message().content
    assert "no rematch" in private_note(await club.press(club.ann, finished, "Rematch"))
    refused = [await club.press(club.ben, finished, "Rematch")]
    await erase(club, club.ben)
    refused.append(await club.press(club.ben, lobby, "Join"))
    refused.append(await club.press_raw(club.ben, lobby, "play-daily"))
    for command in ("chromeld new", "chromawerks new", "chromawerks solo", "chromawerks daily"):
        refused.append(await club.ben.slash(club.channel, command))
    assert all("suspended you" in private_note(each) for each in refused)
    challenge = await club.dan.slash(club.channel, "chromawerks new", opponent=club.ben)
    assert "can't challenge" in private_note(challenge)
    await undo(club, mod)
    await club.press(club.ben, lobby, "Join")
    assert "Ben" in club.table_message().content


async def test_a_seated_moderator_who_ends_a_game_is_named_without_a_ping(club, caplog):
    club.people[1] = mod = add_moderator(club)
    table = await club.start_from("chromeld", hands("R7", "G2 G3"))
    question = (await mod.slash(club.channel, "end")).response.message
    with caplog.at_level(logging.INFO):
        await club.press(mod, question, "Yes, end it")
    shown = club.table_message()
    assert "unrated: Mod." in shown.content and not shown.mentions
    assert f"used end in server {table.guild_id}" in caplog.text
    assert f"{mod.id}" not in caplog.text
    assert f"Chromeld (Ann, Mod) · by Mod (<@{mod.id}>)" in text(await log_of(club, mod))
    await erase(club, mod)
    assert (await club.table()).closed_by is None
    assert "by Former player" in text(await log_of(club, mod))


async def test_a_moderator_without_a_seat_is_named_by_a_mention_that_may_not_ping(club, mod):
    await club.start("chromeld")
    await club.press(mod, (await mod.slash(club.channel, "end")).response.message, "Yes, end it")
    bodies = [each.json for each in club.env.http_requests if isinstance(each.json, dict)]
    edits = [body for body in bodies if f"unrated: <@{mod.id}>" in body.get("content", "")]
    assert edits and all(edit["allowed_mentions"] == {"parse": []} for edit in edits)


async def test_a_moderator_removes_anyone_from_a_lobby_even_its_host(club, mod):
    lobby = await club.lobby("chromeld", players=3)
    for person in (club.cat, club.ann):
        await club.choose(mod, lobby, "remove", str(person.id))
        assert "can't join" in private_note(await club.press(person, lobby, "Join"))
    table = await club.table(club.ben)
    assert (table.status, table.host_id, len(table.seats)) == (Status.LOBBY, club.ben.id, 1)


async def test_a_moderator_removes_a_host_who_is_the_only_person(club, mod):
    lobby = await club.lobby("chromeld", players=1, computers=1)
    await club.choose(mod, lobby, "remove", str(club.ann.id))
    assert not await table_queries.open_in_guild(club.bot.db, club.guild.id)


async def test_a_result_behind_a_page_of_others_can_be_voided(club, mod, monkeypatch):
    monkeypatch.setattr("cogs.moderation.moderate.MAX_OPTIONS", 1)
    table = await ann_wins(club)
    solo = {"guild": club.guild.id, "board": "solo2", "score": 4, "actions": 9}
    await play(club.bot.db, club.ann.id, at=club.bot.tables.now() + 1, **solo)
    [(newer,)] = await club.bot.db.rows("SELECT table_id FROM results WHERE board = 'solo2'")
    voiding = f"moderate-now:void:{club.ann.id}:{newer}:0:0"
    await club.press_raw(mod, club.table_message(), voiding)
    first = (await mod.slash(club.channel, "moderate void", player=club.ann)).response.message
    assert "nothing to void on this page" in first.content
    [onward] = labels(first)
    second = (await club.press(mod, first, onward)).response.message
    question = (await club.choose(mod, second, "moderate-void", str(table.id))).response.message
    await club.press_raw(mod, question, yes(question))
    assert not await board(club)


async def test_the_list_to_void_has_each_games_true_result_and_rating_change(club, mod):
    await ann_wins(club)
    await club.start("chromeld")
    await give_up(club, club.ben)
    listed = (await mod.slash(club.channel, "moderate void", player=club.ann)).response.message
    aborted, won = listed.components[0].children[0].options
    assert "Called off" in aborted.label and "→" not in aborted.description
    assert "Won" in won.label and won.description.startswith("1000 → 1079 (+79)")


async def test_a_reset_warns_that_monthly_wins_stay(club, mod):
    await ann_wins(club)
    assert (
        "wins stay on the monthly leaderboards" in (await ask(club, mod, "reset", club.ann)).content
    )


async def test_the_logs_mentions_are_in_its_text_and_only_an_overflow_is_not(
    club, mod, monkeypatch
):
    for person in (club.ann, club.ben):
        await take(club, mod, "hide", person)
    whole = await log_of(club, mod)
    assert whole.content.count(f"<@{mod.id}>") == 2 and not whole.embeds
    sent = [
        each.json.get("data", {}) for each in club.env.http_requests if isinstance(each.json, dict)
    ]
    [body] = [each for each in sent if each.get("content") == whole.content]
    assert body["allowed_mentions"] == {"parse": []}
    monkeypatch.setattr("cogs.moderation.moderate.MAX_TEXT", len(whole.content) - 1)
    split = await log_of(club, mod)
    assert split.content.count(f"<@{mod.id}>") == 1 and text(split) == whole.content
