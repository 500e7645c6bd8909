from dataclasses import replace

import pytest

from engine.chromeld.state import HOUSE_RULES
from engine.game import GameEvent
from render.narration import narrate

SENTENCES = [
    (GameEvent("played", 0, "R7"), "Ann played Red 7."),
    (GameEvent("played", 0, "W4", "G"), "Ann played Wild Draw 4 and named Green."),
    (GameEvent("jumped-in", 2, "B3"), "Cy jumped in with Blue 3."),
    (GameEvent("drew", 1, amount=1), "Bob drew 1 card."),
    (GameEvent("took-penalty", 1, amount=4), "Bob took 4 cards and lost the turn."),
    (GameEvent("took-penalty", 1, amount=0), "Bob lost the turn."),
    (GameEvent("nothing-to-draw", 1), "No cards were left to draw."),
    (GameEvent("swapped-hands", 1, target=0), "Bob swapped hands with Ann."),
    (GameEvent("resigned", 1), "Bob resigned."),
    (GameEvent("slid", 0, cells=(1, 3)), "Ann slid card 1 to cell 3."),
    (GameEvent("swapped", 0, target=1, cells=(2, 7)), "Ann swapped card 2 for Bob's card 7."),
    (GameEvent("placed", 0, target=0, cells=(5,)), "Ann placed a card in their own cell 5."),
    (GameEvent("placed", 0, target=1, cells=(5,)), "Ann placed a card in Bob's cell 5."),
    (GameEvent("blocks", 1, amount=0), "Bob now has no blocks."),
    (GameEvent("stopped", 0), "Ann stopped."),
]


@pytest.mark.parametrize(("event", "sentence"), SENTENCES)
def test_an_event_is_a_sentence(event, sentence, scene):
    assert narrate([event], scene, "chromeld") == sentence


def test_every_move_of_whole_games_is_one_short_line(play, scene, words, caplog):
    scene, kinds = replace(scene, words=words), set()
    house_rules = dict.fromkeys(HOUSE_RULES, True)
    games = [
        *(("chromeld", play("chromeld", 4, 400, seed, **house_rules)) for seed in range(3)),
        ("chromawerks", play("chromawerks", 2, 200, mode="draft")),
        ("chromawerks", play("chromawerks", 1, 60, mode="solo1")),
    ]
    for name, game in games:
        for _, events in game[1:]:
            line = narrate(events, scene, name)
            assert 0 < len(line) < 400
            assert "\n" not in line
            kinds |= {event.kind for event in events}
    assert len(kinds) >= 21
    assert not caplog.records
