"""A tournament's stored JSON."""

import json

import pytest

from data.tournaments.bodies import read_body, write_body
from data.tournaments.model import Entrant, Presence, Tournament
from engine.tournaments.crosstable import Match

COLUMNS = {"id": 1, "guild_id": 5, "channel_id": 2, "format": "swiss", "game": "chromeld"}
TOURNAMENT = Tournament(
    **COLUMNS,
    entrants=(Entrant(1, 7, "half \ud83d"), Entrant(2, 8, presence=Presence.PAUSED)),
    matches=(Match(1, 0, (1, 2), leaders=(1,)),),
    podium=((1, 1),),
)


def read(body):
    return read_body(json.dumps(body), COLUMNS | {"stage": "sign-up"})


def test_a_tournament_is_read_as_it_was_written():
    tournament = read(json.loads(write_body(TOURNAMENT)))
    assert tournament == TOURNAMENT
    assert tournament.entrants[1].presence is Presence.PAUSED


@pytest.mark.parametrize("damage", [{"minutes": "?"}, {"matches": [[1, 0, ["?"]]]}, {"pbce": 1}])
def test_a_wrong_type_or_an_unknown_field_is_noticed(damage):
    with pytest.raises(ValueError, match=r"Expected|unknown"):
        read(json.loads(write_body(TOURNAMENT)) | damage)
