"""Someone who leaves a server leaves its boards."""

import asyncio

import pytest

from cli.simulator.internals import FakeWebSocket, as_the_bot
from data.durations import DAY
from data.rankings import listing
from service.rankings.membership import RETRY_AFTER
from tests.data.finishes import play
from tests.support.messages import private_note
from tests.support.setups import ann_wins, public_texts


class Gateway:
    """Notes the simulator's requests for members, and can spoil its answers."""

    def __init__(self):
        self.requests, self.fault = [], None


@pytest.fixture
def gateway(monkeypatch):
    gateway, answer = Gateway(), FakeWebSocket.request_chunks

    async def request_chunks(socket, guild_id, **asked):
        gateway.requests.append(asked["user_ids"])
        if gateway.fault == "broken":
            raise ConnectionResetError
        if gateway.fault == "slow":
            await asyncio.sleep(0.2)
        if gateway.fault == "empty":
            asked["user_ids"] = [1]
        if gateway.fault == "silent":  # the simulator cannot sit out discord.py's own wait
            await asyncio.sleep(30)
            raise TimeoutError
        await answer(socket, guild_id, **asked)

    monkeypatch.setattr(FakeWebSocket, "request_chunks", request_chunks)
    return gateway


async def bens_board(club):
    return private_note(await club.ben.slash(club.channel, "leaderboard"))


async def ann_wins_and_leaves(club):
    await ann_wins(club)
    club.guild.remove_member(club.ann)
    await club.env.settle()


async def test_the_top_player_who_leaves_is_off_the_boards_and_back_with_any_command(club):
    await ann_wins_and_leaves(club)
    assert not club.bot.intents.members
    shown = await bens_board(club)
    assert "Ann" not in shown
    assert "Your place: **1** of 1" in shown
    await club.guild.add_member(club.ann.user).slash(club.channel, "help")
    assert "` 1.` **Ann**" in await bens_board(club)


async def test_each_player_is_checked_once_a_day_even_across_a_restart(club, gateway):
    await ann_wins(club)
    await bens_board(club)
    club.guild.remove_member(club.ann)
    await club.restart(after=DAY - 60)
    assert "Ann" in await bens_board(club)
    assert len(gateway.requests) == 1
    await club.wait(61)
    assert "Ann" not in await bens_board(club)
    club.guild.add_member(club.ann.user)
    assert "Ann" not in await bens_board(club)
    await club.restart(after=DAY + 1)
    assert "Ann" in await bens_board(club)
    assert len(gateway.requests) == 3


async def test_one_request_serves_several_pages_and_those_who_move_up(club, gateway):
    people = [club.add_member(f"P{number}") for number in range(25)]
    for number, person in enumerate(people):
        await play(
            club.bot.db, person.id, guild=club.guild.id, board="solo1", score=9, actions=number
        )
    for person in people[:12]:
        club.guild.remove_member(person)
    first = await club.ben.slash(club.channel, "leaderboard", game="solo1")
    assert f"` 1.` **Player {people[12].id}**" in private_note(first)
    assert "`13.`" in private_note(await club.press(club.ben, first.response.message, "Next"))
    assert len(gateway.requests) == 1


@pytest.mark.parametrize("fault", ["broken", "silent", "empty"])
async def test_a_failed_check_unlists_nobody_and_is_tried_again_later(club, gateway, fault):
    await ann_wins_and_leaves(club)
    gateway.fault = fault
    assert "**2** of 2" in await bens_board(club)
    await club.wait(60)
    gateway.fault = None
    assert "Ann" in await bens_board(club)
    await club.wait(RETRY_AFTER)
    assert "Ann" not in await bens_board(club)


async def test_a_shared_board_waits_for_a_slow_check_past_a_deferral(club, gateway, monkeypatch):
    await ann_wins_and_leaves(club)
    gateway.fault = "slow"
    monkeypatch.setattr("cogs.core.answering.DEFER_AFTER", 0.01)
    assert (await club.cat.slash(club.channel, "leaderboard", share=True)).followups
    assert "` 1.` **Ben**" in public_texts(club.channel)[-1]


async def test_two_looks_at_once_share_one_request_and_both_wait_for_it(club, gateway):
    await ann_wins_and_leaves(club)

    async def look():
        await club.bot.members.refresh_page(club.guild.id, "chromeld", 0, 0)
        return await listing.listed_among(club.bot.db, club.guild.id, [club.ann.id])

    with as_the_bot(club.env):
        looks = asyncio.gather(look(), look())
    await club.env.settle()
    assert looks.result() == [set(), set()]
    assert len(gateway.requests) == 1


async def test_any_number_of_players_can_be_refreshed_a_hundred_ids_at_a_time(club, gateway):
    everyone = [*range(1, 121), club.ben.id]
    await asyncio.gather(
        *(play(club.bot.db, each, guild=club.guild.id, board="solo1") for each in everyone)
    )
    with as_the_bot(club.env):
        await club.bot.members.refresh(club.guild.id, everyone)
    assert await listing.listed_among(club.bot.db, club.guild.id, everyone) == {club.ben.id}
    assert list(map(len, gateway.requests)) == [100, 23]
