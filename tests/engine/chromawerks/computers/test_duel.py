import pytest

from engine.chromawerks.computers.duel import Duel
from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.grid import complete_blocks, locked_cells
from engine.chromawerks.solver.exact import distance
from tests.support.computer import played


@pytest.mark.parametrize("seed", range(2))
def test_the_numbered_duel_agrees_with_the_rules(seed):
    for state, _ in played("chromawerks", ["racer", "expert"], seed, moves=10).steps():
        if state.over:
            break
        view = CHROMAWERKS.view(state, state.turn)
        duel = Duel(view)
        choices = duel.choices(duel.start)
        assert tuple(map(choices.move, range(len(choices.actions)))) == view.legal
        for index, move in list(enumerate(view.legal))[::3]:
            after, _ = CHROMAWERKS.apply(state, state.turn, move)
            grids = after.grids[state.turn], after.grids[after.turn]
            assert choices.distances[index].tolist() == [distance(grid) for grid in grids]
            assert choices.blocks[index].tolist() == [len(complete_blocks(g)) for g in grids]
            assert choices.locked[index].tolist() == [len(locked_cells(grid)) for grid in grids]
        if not after.over:
            replies = duel.choices(choices.position(index))
            assert len(replies.actions) == len(CHROMAWERKS.legal_moves(after, after.turn))
