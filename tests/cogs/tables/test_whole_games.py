import random

import pytest

from data.tables.model import Status
from engine import computers
from engine.chromawerks import coach
from engine.chromeld.cards import COLOR_NAMES
from tests.support.club import COMPUTER_PAUSE
from tests.support.messages import buttons, labels, private_note, text

HOUSE_RULES = ("stacking", "jump_in", "draw_until_playable", "seven_zero", "free_draw")


def first(offered):
    return offered[0]


async def play_out(club, take_turn):
    while (table := await club.table()).status is Status.RUNNING:
        if person := await club.mover():
            await take_turn(person, table)
            assert (await club.table()).move_count > table.move_count
        else:
            await club.wait(COMPUTER_PAUSE * 3)
    assert table.status is Status.FINISHED
    assert (await club.record()).replay().state == table.state
    assert "Rematch" in labels(club.table_message())
    return table


async def by_dm_buttons(club, person):
    await club.move_by_buttons(person, club.dm(person), first)


async def by_command(club, person, move):
    numbers = [part for part in move[1:] if isinstance(part, int)]
    if move.kind == "play":
        options = {"card": move.card, "color": COLOR_NAMES.get(move.color)}
        options["swap_with"] = None if move.target is None else str(move.target)
    elif move.kind == "flip":
        options = {"cell": move.cell, "direction": move.axis}
    elif move.kind == "place":
        seat = (await club.table()).turn
        options = {"grid": "mine" if move.grid == seat else "theirs", "cell": move.cell}
    else:
        names = {"rotate": ["cell"], "slide": ["from", "to"], "swap": ["mine", "theirs"]}
        options = dict(zip(names.get(move.kind, []), numbers, strict=False))
    game = (await club.table()).game
    given = {name: value for name, value in options.items() if value is not None}
    return await person.slash(club.channel, f"{game} {move.kind}", **given)


def sensible_move(table):
    view = table.rules.view(table.state, table.turn)
    return table.rules.read_move(computers.quick_move(table.game, view, table.move_count))


async def tap_action(club, person, move):
    """At most three taps, beginning on the public table."""
    message = club.table_message()
    wanted = [f":{move}", f":swap {move.cell}", f":{move.cell}", f":grid {move.grid}"]
    if move.kind == "place":
        del wanted[1:3]
    for _ in range(3):
        ids = [button.custom_id for button in buttons(message)]
        custom_id = next(each for end in wanted for each in ids if each.endswith(end))
        message = (
            await club._actor(person, message).click(message, custom_id=custom_id)
        ).response.message
        if custom_id.startswith("move:"):
            return
    pytest.fail(f"{move} took more than three taps")


async def test_chromeld_by_dm_buttons_ends_on_the_leaderboard(club):
    await club.start("chromeld")
    table = await play_out(club, lambda person, _: by_dm_buttons(club, person))
    winner = table.seats[table.outcome.winner].name
    assert f"{winner} wins" in club.table_message().content
    assert "1000 →" in club.table_message().content
    board = private_note(await club.cat.slash(club.channel, "leaderboard"))
    assert f"` 1.` **{winner}**" in board
    assert "won 0 of 1" in board


async def test_the_channel_holds_one_message_and_each_hand_is_one_dm(club):
    await club.start("chromeld", players=4)
    await play_out(club, lambda person, _: by_dm_buttons(club, person))
    assert len(club.channel.history()) == 1
    for person in club.people[:4]:
        [hand] = person.user.dm_channel.history()
        assert "wins" in hand.content
        assert [bool(picture.description) for picture in hand.attachments] == [True]


async def test_chromeld_is_playable_with_dms_closed(club):
    for person in club.people[:2]:
        path = f"/channels/{person.user.dm_channel.id}/messages"
        club.env.inject_error("POST", path, status=403, code=50007, times=None)
    await club.start("chromeld")
    hands = {
        person: (await club.press(person, club.table_message(), "My hand")).response
        for person in club.people[:2]
    }
    await play_out(
        club, lambda person, _: club.move_by_buttons(person, hands[person].message, first)
    )
    tries = [
        r for r in club.env.http_requests if r.method == "POST" and r.path.startswith("/channels")
    ]
    assert len(tries) == 2


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("chromeld", 2, {}),
        ("chromeld", 3, dict.fromkeys(HOUSE_RULES, True)),
        ("chromawerks", 2, {"limit": 6}),
        ("chromawerks", 2, {"limit": 2, "setup": "draft"}),
    ],
)
async def test_a_whole_game_by_commands_alone(club, game, players, options):
    await club.start(game, players, **options)
    await play_out(club, lambda person, table: by_command(club, person, sensible_move(table)))


async def test_every_house_rule_by_buttons_with_a_computer(club, monkeypatch):
    # Under these rules, always pressing the first button can take thousands of moves.
    monkeypatch.setattr("service.tables.lobby.new_seed", lambda: 17485029721327973432)
    rules = dict.fromkeys(HOUSE_RULES, True)
    await club.start("chromeld", 2, computers=1, level="easy", **rules)
    await play_out(club, lambda person, _: by_dm_buttons(club, person))
    assert "don't change your rating" in club.table_message().content
    assert "Nobody is on this leaderboard" in private_note(
        await club.ann.slash(club.channel, "leaderboard")
    )
    assert "With computers" in private_note(await club.ann.slash(club.channel, "stats"))


@pytest.mark.parametrize("setup", ["duel", "draft"])
async def test_any_chromawerks_action_takes_at_most_three_taps(club, setup):
    chance = random.Random(1)
    await club.start("chromawerks", limit=8, setup=setup)

    async def any_action(person, table):
        move = chance.choice(table.rules.legal_moves(table.state, table.turn))
        await tap_action(club, person, move)
        assert (await club.record()).moves[-1] == (table.turn, str(move))

    await play_out(club, any_action)


async def test_a_duel_against_the_computer_goes_on_by_itself(club):
    await club.start("chromawerks", 1, level="easy", setup="draft", limit=5)
    await play_out(club, lambda person, table: tap_action(club, person, sensible_move(table)))


@pytest.mark.parametrize("game", ["chromeld", "chromawerks"])
async def test_a_game_and_its_old_buttons_outlive_restarts(club, game):
    options = {"limit": 5} if game == "chromawerks" else {}
    await club.start(game, **options)

    async def restart_now_and_then(person, table):
        if table.move_count in (1, 4):
            await club.restart(after=3600)
        if game == "chromeld":
            await by_dm_buttons(club, person)
        else:
            await tap_action(club, person, sensible_move(table))

    await play_out(club, restart_now_and_then)


async def test_solo_1_is_played_on_its_own_message_and_shows_its_par(club):
    await club.ann.slash(club.channel, "chromawerks solo")

    def best(table):
        view = table.rules.view(table.state, 0)
        return table.rules.read_move(coach.hint(view, compiled=False).move)

    table = await play_out(club, lambda person, table: tap_action(club, person, best(table)))
    assert len(club.channel.history()) == 1
    assert f"Par: {table.move_count}," in club.table_message().content
    board = private_note(await club.ann.slash(club.channel, "leaderboard", game="solo1"))
    assert f"score 9 in {table.move_count} actions" in board


async def test_solo_2_is_played_in_a_dm_on_a_pad_of_sixteen(club):
    await club.ann.user.slash("chromawerks solo", mode="solo2")
    assert labels(club.dm(club.ann))[:16] == [str(cell) for cell in range(1, 17)]
    await club.move_by_buttons(club.ann, club.dm(club.ann), lambda offered: offered[-1])
    asked = await club.ann.user.slash("chromawerks stop")
    await club.press(club.ann, asked.response.message, "Yes, stop")
    public = [m for m in club.ann.user.dm_channel.history() if not m.flags.ephemeral]
    assert "of 9 blocks**, in 1 action." in text(public[-1])
