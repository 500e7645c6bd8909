"""The ids of tables, events, tickets, blocks and measures. They travel in buttons."""

import secrets

from engine.chance import numbers

ID_BITS = 52


def new_id() -> int:
    return secrets.randbits(ID_BITS)


def derived_id(origin: int, purpose: str) -> int:
    """The same for whoever asks, so that a retry or a second process makes nothing twice."""
    return numbers(origin, purpose, 1)[0] >> (64 - ID_BITS)
