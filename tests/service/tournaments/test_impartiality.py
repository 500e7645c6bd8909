"""An organiser's tools win nobody a rating, and spare the organiser no loss."""

import pytest

from service.tables import lobby, play
from tests.service.tables.setups import refused
from tests.service.tournaments.venue import BOSS


async def playing_organiser(venue, game, others):
    """Their table, once everyone at it has moved."""
    await venue.open("swiss", others, game)
    await venue.tournaments.join(venue.id, lobby.Player(BOSS.user_id, "Boss"))
    await venue.tournaments.start(venue.id, BOSS)
    await venue.settle()
    table = await venue.tournaments.table_of(venue.id, BOSS.user_id)
    while not (table.own_moves and all(table.own_moves)):
        table = await venue.move(table)
    return table


async def test_a_game_from_which_a_player_is_removed_is_unrated(venue):
    await playing_organiser(venue, "chromeld", 2)
    for entrant in (await venue.tournament()).entrants:
        if entrant.user_id != BOSS.user_id:
            await venue.tournaments.remove(venue.id, BOSS._replace(manages=True), entrant.number)
            await venue.settle()
    assert (await venue.points())[BOSS.user_id] == 3
    assert await venue.db.rows("SELECT ranked, rating_after FROM results") == [(0, None)] * 3


async def test_removing_someone_who_has_resigned_leaves_their_game_rated(venue):
    table = await playing_organiser(venue, "chromeld", 2)
    await venue.tables.change(table, play.give_up, 100)
    tournament = await venue.settle()
    await venue.tournaments.remove(venue.id, BOSS, tournament.entrant_of(100).number)
    await venue.settle()
    assert (await venue.tables.get(table.id)).rated


@pytest.mark.parametrize("game", ["chromawerks", "chromeld"])
async def test_an_organiser_without_rights_cannot_undo_their_own_rated_game(venue, game):
    own, tournaments = await playing_organiser(venue, game, 5), venue.tournaments
    tournament = await venue.tournament()
    here = [tournament.entrant_of(seat.user_id).number for seat in own.seats]
    for tool, *arguments in (
        (tournaments.replay, own.id),
        (tournaments.award, own.id, here[0]),
        (tournaments.cancel,),
        *((tournaments.remove, number) for number in here),
    ):
        with refused("tournament-own-game"):
            await tool(venue.id, BOSS, *arguments)
    other = next(table for table in await venue.live() if table.id != own.id)
    await tournaments.replay(venue.id, BOSS, other.id)
    await tournaments.remove(venue.id, BOSS, tournament.entrant_of(other.seats[0].user_id).number)
    await venue.tables.change(own, play.give_up, BOSS.user_id)
    assert not (await tournaments.cancel(venue.id, BOSS)).is_open
