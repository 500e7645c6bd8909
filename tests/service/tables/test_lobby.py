from data.tables.model import Status
from service.tables import hosting, lobby
from tests.service.tables.setups import ANN, BEN, CAT, EVE, lobby_of, moved, refused, running


def test_nobody_joins_twice_or_a_full_or_started_table():
    with refused("already-joined"):
        lobby.join(lobby_of(2), BEN)
    with refused("table-full"):
        lobby.join(lobby_of(4), EVE)
    with refused("already-started"):
        lobby.join(lobby.start(lobby_of(2), ANN.id), CAT)


def test_the_next_person_becomes_host_when_the_host_leaves():
    assert lobby.leave(lobby_of(3), ANN.id).host_id == BEN.id


def test_a_lobby_closes_when_only_computers_are_left():
    left = lobby.leave(lobby_of(1, computers=2), ANN.id)
    assert (left.status, left.closed_because) == (Status.CLOSED, "empty")


def test_only_the_host_removes_cancels_or_changes_the_game():
    changes = (hosting.remove, ANN.id), (hosting.set_level, "easy"), (hosting.set_options, {})
    for change, *arguments in (*changes, (hosting.cancel,)):
        with refused("host-only"):
            change(lobby_of(2), BEN.id, *arguments)


def test_someone_who_was_removed_may_not_come_back():
    with refused("removed-from-lobby"):
        lobby.join(hosting.remove(lobby_of(2), ANN.id, BEN.id), BEN)


def test_a_doubled_press_adds_one_computer():
    table = lobby.add_computer(lobby_of(1), ANN.id, seats_seen=1)
    with refused("lobby-changed"):
        lobby.add_computer(table, ANN.id, seats_seen=1)


def test_a_new_level_reaches_every_computer_and_no_person():
    table = hosting.set_level(lobby_of(1, computers=2), ANN.id, "expert")
    assert [seat.level for seat in table.seats] == [None, "expert", "expert"]


def test_an_open_invitation_is_no_player_and_lapses_at_the_start():
    table = lobby_of(1, challenged=BEN)
    with refused("too-few-players"):
        lobby.start(table, ANN.id)
    started = lobby.start(lobby.join(table, CAT), CAT.id)
    assert {seat.user_id for seat in started.seats} == {ANN.id, CAT.id}


def test_a_challenge_starts_when_the_one_challenged_accepts():
    table = lobby_of(1, challenged=BEN)
    with refused("not-invited"):
        lobby.accept(table, CAT)
    assert lobby.accept(table, BEN).status is Status.RUNNING


def test_a_rematch_moves_the_deal_on_and_starts_once_all_have_answered():
    again = lobby.rematch(moved(running("R1", "G2", "G3"), ANN, "play R1"), 7, ANN)
    waiting = lobby.accept(again, BEN)
    assert waiting.status is Status.LOBBY
    assert list(lobby.accept(waiting, CAT).people().values()) == [BEN.id, CAT.id, ANN.id]
    assert lobby.decline(waiting, CAT.id).status is Status.RUNNING
