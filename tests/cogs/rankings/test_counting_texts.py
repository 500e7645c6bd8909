"""What players are told about the counting rules is true."""

from data.rankings.ratings import ESTABLISHED_AGAINST
from tests.support.messages import private_note
from tests.support.setups import ann_wins, hands


async def test_resigning_is_called_a_loss_only_after_a_move_of_ones_own(club):
    async def question(player):
        return private_note(await player.slash(club.channel, "resign"))

    await club.start_from("chromeld", hands("R1 R2 R3 R4", "R6 R7 R8 R9", turn=1))
    assert "You haven't moved yet" in await question(club.ben)
    await club.ben.slash(club.channel, "chromeld play", card="R6")
    assert "It counts as a loss, and your rating can go down" in await question(club.ben)
    assert "You haven't moved yet" in await question(club.ann)


async def test_the_board_says_how_many_opponents_it_takes_to_be_established(club):
    await ann_wins(club)
    board = private_note(await club.ann.slash(club.channel, "leaderboard"))
    assert ESTABLISHED_AGAINST == 3  # the texts spell it out
    assert "at least three people" in board
