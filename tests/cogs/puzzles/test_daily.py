"""Playing the daily puzzle."""

from engine.chromawerks import coach
from tests.support.messages import labels, private_note
from tests.support.setups import GRIDS, give_up, public_texts


async def solve_daily(club, person):
    while (table := await club.table(person)).is_open:
        move = coach.hint(table.rules.view(table.state, 0), compiled=False).move
        panel = (await person.slash(club.channel, "chromawerks daily")).response.message
        result = await club.press_raw(person, panel, f"move:{table.id}:{table.move_count}:{move}")
    return table, private_note(result)


async def test_the_daily_puzzle_is_private_the_same_for_all_and_counts_once(club):
    for person in (club.ann, club.ben):
        await person.slash(club.channel, "chromawerks daily")
    await club.cat.user.slash("chromawerks daily")
    assert len({(await club.table(each)).state.grids for each in club.people[:3]}) == 1
    assert "no pile" in private_note(await club.ann.slash(club.channel, "chromawerks swap", mine=1))
    table, result = await solve_daily(club, club.ann)
    assert 5 <= table.move_count <= 7
    assert f"{table.move_count} on par {table.move_count}" in result
    assert "Solved in" in private_note(await club.ann.slash(club.channel, "chromawerks daily"))
    await give_up(club, club.ben, command="chromawerks stop")
    assert "Stopped" in private_note(await club.ben.slash(club.channel, "chromawerks daily"))
    board = private_note(await club.ben.slash(club.channel, "leaderboard", game="daily"))
    assert f"**Ann** · {table.move_count} actions · streak 1" in board
    assert not public_texts(club.channel)


async def test_a_daily_streak_grows_and_a_solution_stays_private_while_others_may_play(club):
    await club.ann.slash(club.channel, "chromawerks daily")
    first, _ = await solve_daily(club, club.ann)
    history = (await club.ben.slash(club.channel, "history", player=club.ann)).response.message
    peek = await club.choose(club.ben, history, "choose-game", str(first.id))
    assert "only its player" in private_note(peek)
    await club.wait(86400)
    await club.ann.slash(club.channel, "chromawerks daily")
    second, result = await solve_daily(club, club.ann)
    assert second.position != first.position
    assert "Your streak: 2 days" in result


async def test_a_command_in_the_wrong_channel_leaves_the_daily_puzzle_alone(club):
    quiet, wrong = (club.guild.create_text_channel(name) for name in ("quiet", "wrong"))
    await club.start_from("chromawerks", GRIDS)
    await club.ann.slash(quiet, "chromawerks daily")
    assert "/games" in private_note(await club.ann.slash(wrong, "resign"))
    assert "daily" in private_note(await club.ann.slash(quiet, "chromawerks rotate", cell=1))


async def test_resign_asks_before_it_ends_the_one_try_at_the_daily_puzzle(club):
    await club.ann.slash(club.channel, "chromawerks daily")
    asked = await club.ann.slash(club.channel, "resign")
    assert "Yes, stop" in labels(asked.response.message)
    assert (await club.table()).is_open
