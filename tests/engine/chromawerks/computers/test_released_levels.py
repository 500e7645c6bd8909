"""The released levels go on playing as they did. The digests come from the released code."""

from hashlib import sha256

import pytest

from tests.support.computer import played

SET_UPS = ({}, {"mode": "draft"}, {"limit": 4}, {"limit": 0})
DIGESTS = {
    "easy": "a1296d38c89c0295",
    "normal": "e6ecdece8f8a192c",
    "expert": "9f94c49be6e04389",
    "racer": "88d8c8f8b84dab64",
}


def digest(level):
    records = [
        played("chromawerks", [level, other], seed, moves=30, **options)
        for seed, options in enumerate(SET_UPS)
        for other in (level, "random")
    ]
    records += [
        played("chromawerks", [level], 1, moves=4, mode=mode) for mode in ("solo1", "solo2")
    ]
    return sha256(str([record.moves for record in records]).encode()).hexdigest()[:16]


@pytest.mark.parametrize("level", DIGESTS)
def test_a_released_level_makes_the_same_moves(level):
    assert digest(level) == DIGESTS[level]
