"""The ids of tables, tournaments, searches, blocks and moderators' actions. Buttons hold them."""

import secrets

from engine.chance import numbers

ID_BITS = 52


def new_id() -> int:
    return secrets.randbits(ID_BITS)


def derived_id(origin: int, purpose: str) -> int:
    """A deterministic id, so that a retry or a second process creates no duplicate."""
    return numbers(origin, purpose, 1)[0] >> (64 - ID_BITS)
