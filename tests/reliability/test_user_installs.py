"""Games where only interactions' tokens reach, against a Discord that enforces that."""

import asyncio
from dataclasses import replace

import discord
import pytest

from data.delivery.posts import PostKind
from data.tables.model import Status
from engine.record import Record
from service.tables import lobby
from service.tables.table_changes import Tables
from tests.reliability import audit
from tests.reliability.bot_process import without_worker_processes
from tests.reliability.chats import Chat, world_with_user_installs
from tests.reliability.world import open_world
from tests.strict_discord.buttons import enabled
from tests.strict_discord.installs import NotOffered
from tests.support.setups import hands

MINUTE = 60


@pytest.fixture
async def world(tmp_path):
    async with world_with_user_installs(tmp_path) as world:
        yield world
        assert not [each for each in world.discord.answered if each.code in (50001, 40094)]


async def is_current(world, chat, message):
    shown = audit.comparable(world.discord.shown[message.id])
    return shown == await audit.drawn(world.db, await chat.table(), PostKind.TABLE)


def offered(world):
    commands = world.discord.backend.commands[None].values()
    return {each["name"]: (each["integration_types"], each["contexts"]) for each in commands}


async def help_by_dm(world):
    return world.discord.note(await Chat(world, "own DM").command("help", topic="venues"))


async def test_commands_reach_users_only_once_the_owner_enables_that(tmp_path):
    async with open_world(tmp_path, changes=[without_worker_processes]) as world:
        await world.start()
        before = offered(world)
        assert {tuple(installs) for installs, _ in before.values()} == {(0,)}
        with pytest.raises(NotOffered):
            await Chat(world).command("help")
        assert "integration_type=1" not in await help_by_dm(world)
        await world.stop()
        world.discord.enable_user_installs()
        await world.start()
        after = offered(world)
        assert "integration_type=1" in await help_by_dm(world)
        for name in ("settings", "moderate", "end", "tournament"):
            assert after[name] == before[name]
        for name in ("chromeld", "chromawerks", "hand", "table", "games", "resign", "privacy"):
            assert after[name] == ([0, 1], [0, 1, 2])


async def test_friends_play_a_casual_game_to_its_end_with_no_request_but_by_token(world):
    for place in ("DM", "group DM", "other server"):
        chat, asked = Chat(world, place), len(world.discord.answered)
        await chat.deal("chromawerks", limit=10 if place == "other server" else 1)
        for user_id in chat.people[:2]:
            await chat.open_panel(user_id)
        while (await chat.table()).is_open:
            await chat.move(await chat.mover())
        table, [message] = await chat.table(), chat.lasting()
        assert (table.status, table.rated, table.guild_id) == (Status.FINISHED, False, None)
        assert await is_current(world, chat, message)
        routes = {each.path.split("/")[1] for each in world.discord.answered[asked:]}
        assert routes == {"interactions", "webhooks"}
        for user_id in chat.people[:2]:
            await chat.press(user_id, message, "rematch")
        assert (await chat.table()).status is Status.RUNNING
        assert await is_current(world, chat, chat.lasting()[-1])
    assert not await world.db.rows("SELECT 1 FROM ratings")


async def test_a_chats_table_stays_current_across_a_restart_on_postgres(tmp_path, cluster):
    async with world_with_user_installs(tmp_path, database=cluster.fresh_database()) as world:
        chat = Chat(world, "other server")
        await chat.deal("chromeld")
        await world.kill()
        await world.start()
        await chat.open_panel(mover := await chat.mover())
        await chat.move(mover)
        [message] = chat.lasting()
        assert (await chat.table()).move_count and await is_current(world, chat, message)


async def test_no_press_on_a_group_dms_message_draws_a_hand_there(world):
    chat = Chat(world)
    await chat.deal("chromeld")
    table, mover, [message] = await chat.table(), await chat.mover(), chat.lasting()
    move = table.rules.plain_move(table.rules.view(table.state, table.turn))
    ids = ("hand:{}", "hint:{}", "hint-action:{}", "pick:{}:", "pick:{}:give-up")
    ids += (f"move:{{}}:0:{move}", "move:{}:0:draw")
    for custom_id in ids:
        await world.discord.press(mover, message, custom_id.format(table.id))
        await world.settle()
        assert chat.lasting() == [message]
        assert await is_current(world, chat, message)
    assert chat.panel(mover) and not chat.dms(mover)

    elsewhere = Chat(world)
    await elsewhere.deal("chromeld")
    [other] = elsewhere.lasting()
    stray = await world.discord.press(mover, other, f"pick:{table.id}:")
    await world.settle()
    assert "does not exist here" in world.discord.note(stray)
    assert await is_current(world, elsewhere, other)


async def test_a_finished_games_hands_are_replayed_only_in_private(world):
    chat = Chat(world)
    await chat.deal("chromeld")
    await chat.open_panel(mover := await chat.mover())
    await chat.move(mover)
    table, [message] = await chat.table(), chat.lasting()
    await world.discord.press(mover, message, f"resign:{table.id}")
    for custom_id in ("replay:{}", "step:{}:1:last"):
        await world.settle()
        pressed = await world.discord.press(mover, message, custom_id.format(table.id))
        await world.wait(10)
        assert "Chromeld" in world.discord.note(pressed), custom_id
        assert chat.lasting() == [message] and await is_current(world, chat, message)


async def test_play_from_hands_alone_moves_the_table_to_a_newer_token_before_its_own_ends(world):
    chat = Chat(world)
    await chat.deal("chromawerks", limit=20)
    for user_id in chat.people[:2]:
        await chat.open_panel(user_id)
    seen = set()
    for _ in range(18):
        await world.wait(100)
        await chat.move(await chat.mover())
        [message] = chat.lasting()
        seen.add(message.id)
        assert await is_current(world, chat, message)
    assert len(seen) == 4


async def test_a_turn_that_could_not_be_shown_waits_through_a_restart_for_the_next_press(world):
    chat = Chat(world)
    await chat.deal("chromawerks", pace="relaxed")
    first, [message] = await chat.mover(), chat.lasting()
    assert "stops updating" in message.content
    await world.wait(125 * MINUTE)
    table = await chat.table()
    assert [seat.misses for seat in table.seats] == [s.user_id == first for s in table.seats]
    assert table.unseen and not await is_current(world, chat, message)
    await world.kill()
    await world.start()

    await chat.open_panel(await chat.mover())
    table = await chat.table()
    assert table.deadline == pytest.approx(world.now + 60 * MINUTE)
    assert await is_current(world, chat, message) and "Out of time" in message.content


async def test_a_turn_first_shown_late_gets_its_whole_time_and_a_call_by_dm(world):
    chat = Chat(world, "other server")
    await chat.deal("chromawerks", pace="relaxed")
    await world.wait(110 * MINUTE)
    second = await chat.mover()
    links = [c["url"] for dm in chat.dms(second) for c in dm.components[0]["components"]]
    guild_id = world.discord.backend.get_channel(chat.channel_id).guild_id
    assert set(links) == {f"https://discord.com/channels/{guild_id}/{chat.channel_id}"}
    await chat.open_panel(second)
    assert (await chat.table()).deadline == pytest.approx(world.now + 60 * MINUTE)
    await world.wait(MINUTE)
    await chat.open_panel(second)
    assert (await chat.table()).deadline == pytest.approx(world.now + 59 * MINUTE)


async def test_a_lobby_that_closed_out_of_reach_says_so_at_the_next_press(world):
    chat = Chat(world)
    await chat.command("chromeld new")
    await world.wait(16 * MINUTE)
    [message] = chat.lasting()
    await chat.press(chat.people[1], message, "join")
    assert "nobody started it" in message.content
    assert enabled(message) == ["menu-game:chromeld", "menu"]


async def test_a_solitaire_that_stopped_out_of_reach_says_so_at_the_next_press(world):
    chat = Chat(world)
    await chat.command("chromawerks solo")
    soon = world.now + 20 * MINUTE  # its week would take too long to wait out
    sql = "UPDATE tables SET deadline = ?, due_at = ?"
    await world.db.write(lambda tx: tx.execute(sql, soon, soon))
    await world.wait(21 * MINUTE)
    [message] = chat.lasting()
    await chat.press(chat.ann, message, "pick")
    assert not (await chat.table()).is_open and await is_current(world, chat, message)


async def test_a_rematch_accepted_after_its_lobbys_token_has_ended_is_shown(world):
    chat = Chat(world)
    await chat.deal("chromawerks", limit=1, pace="relaxed")
    while (await chat.table()).is_open:
        await chat.open_panel(mover := await chat.mover())
        await chat.move(mover)
    [ended] = chat.lasting()
    await chat.press(chat.ann, ended, "rematch")
    await world.wait(20 * MINUTE)
    await chat.press(chat.people[1], ended, "rematch")
    assert (await chat.table()).status is Status.RUNNING
    assert await is_current(world, chat, chat.lasting()[-1])


def deal_only_wild_cards():
    start = lobby.start

    def staged(table, user_id):
        started, position = start(table, user_id), hands("W W4", "W W4", top="R9")
        state = Record("chromeld", 2, started.seed, table.options, position).start()
        return replace(started, position=position, state=state)

    lobby.start = staged


async def test_a_command_that_names_a_card_is_answered_in_public_only_if_it_plays_it(tmp_path):
    async with world_with_user_installs(tmp_path, deal_only_wild_cards) as world:
        chat = Chat(world)
        await chat.deal("chromeld", pace="relaxed")
        world.discord.installs.users.update(chat.people)
        await world.wait(61 * MINUTE)  # the second turn begins out of reach
        mover, before = await chat.mover(), chat.lasting()
        for options, added in (({"card": "W"}, 0), ({"card": "W", "color": "red"}, 1)):
            await world.discord.command(mover, chat.channel_id, "chromeld play", options)
            await world.settle()
            assert chat.panel(mover) and len(chat.lasting()) == len(before) + added


async def test_a_deleted_table_comes_back_with_the_next_move(world):
    chat = Chat(world)
    await chat.deal("chromawerks")
    for user_id in chat.people[:2]:
        await chat.open_panel(user_id)
    world.discord.backend.delete_message(chat.channel_id, chat.lasting()[0].id)
    for _ in range(2):
        await chat.move(await chat.mover())
    [message] = chat.lasting()
    assert await is_current(world, chat, message)


@pytest.mark.parametrize("foretold", [True, False])
async def test_where_answers_are_forced_to_be_ephemeral_one_plays_the_computer(world, foretold):
    chat = Chat(world, "other server", external_apps=not foretold)
    world.discord.installs.hiding.add(world.discord.backend.get_channel(chat.channel_id).guild_id)
    assert "Use External Apps" in world.discord.note(await chat.command("chromeld new"))
    assert (await chat.table() is None) == foretold
    await chat.command("resign")

    await chat.command("chromawerks new", level="easy", limit=2)
    while (await chat.table()).is_open:
        if await chat.mover():
            await chat.move(chat.ann)
        await world.wait(5)
    assert (await chat.table()).status is Status.FINISHED and not chat.lasting()
    assert any(each.startswith("rematch") for each in enabled(chat.panel(chat.ann)))


async def test_a_solitaire_is_public_and_the_daily_puzzle_private(world):
    chat = Chat(world)
    await chat.command("chromawerks solo")
    await world.wait(20 * MINUTE)
    await chat.move(chat.ann, lambda: chat.lasting()[-1])
    [message] = chat.lasting()
    assert (await chat.table()).move_count == 1 and await is_current(world, chat, message)

    chat = Chat(world, "other server")
    await chat.command("chromawerks daily")
    await chat.move(chat.ann)
    table = await chat.table()
    assert (table.move_count, table.guild_id, chat.lasting()) == (1, None, [])


async def test_every_offered_command_answers_and_keeps_nothing_of_another_server(world):
    chat = Chat(world, "other server")
    for command in list(world.discord.backend.commands[None].values()):
        if 1 in command["integration_types"] and command["type"] == 1:
            leaves = [each for each in command["options"] if each["type"] == 1] or [command]
            for leaf in leaves:
                if not any(option.get("required") for option in leaf.get("options", ())):
                    path = command["name"] + ("" if leaf is command else f" {leaf['name']}")
                    asked = await chat.command(path)
                    assert asked.responded and not asked.loading, path
    guild_id = world.discord.backend.get_channel(chat.channel_id).guild_id
    for name in ("tables", "names", "listings", "server_settings"):
        assert not await world.db.rows(f"SELECT 1 FROM {name} WHERE guild_id = ?", guild_id)


async def test_what_friends_played_is_closed_to_everyone_else(world):
    chat = Chat(world)
    await chat.deal("chromawerks", limit=1)
    while (await chat.table()).is_open:
        await chat.open_panel(mover := await chat.mover())
        await chat.move(mover)
    [message], bystander = chat.lasting(), chat.people[2]
    assert "only its players" in world.discord.note(await chat.press(bystander, message, "replay"))
    listing = await world.discord.press(bystander, message, f"history:{chat.ann}:0")
    await world.settle()
    assert "only your own games" in world.discord.note(listing)


def open_tables_slowly():
    at_once = Tables.open

    async def slowly(self, table):
        await asyncio.sleep(2)
        return await at_once(self, table)

    Tables.open = slowly


async def test_a_command_that_had_to_be_deferred_still_posts_its_table_for_everyone(tmp_path):
    async with world_with_user_installs(tmp_path, open_tables_slowly) as world:
        chat = Chat(world)
        await chat.command("chromeld new")
        await world.wait(3)
        [message] = chat.lasting()
        await chat.press(chat.people[1], message, "join")
        assert "Ben" in message.content


async def test_where_files_may_not_be_attached_the_table_is_text(world):
    chat, backend = Chat(world, "other server"), world.discord.backend
    for role in backend.get_guild(backend.get_channel(chat.channel_id).guild_id).roles.values():
        role.permissions &= ~discord.Permissions.attach_files.flag
    await chat.deal("chromawerks")
    await chat.open_panel(mover := await chat.mover())
    [message] = chat.lasting()
    before = message.content
    await chat.move(mover)
    assert message.content != before and not (message.attachments or message.embeds)
