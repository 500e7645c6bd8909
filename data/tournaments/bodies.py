"""The JSON in which a tournament's row holds the fields that have no column."""

import json
from dataclasses import fields

import msgspec

from data.tournaments.model import CheckIn, Stage, Tournament
from engine.game import Json

_IN_COLUMNS = {
    *("id", "guild_id", "channel_id", "format", "game", "name", "organiser_id", "recurrence_id"),
    *("stage", "version", "opened_at", "changed_at", "deadline", "unshown"),
}
_BODY = tuple(field.name for field in fields(Tournament) if field.name not in _IN_COLUMNS)
_IN_EVERY_BODY = {"entrants", "barred", "matches", "live", "podium"}


def write_body(tournament: Tournament) -> str:
    return json.dumps({name: getattr(tournament, name) for name in _BODY}, separators=(",", ":"))


def read_body(text: str, columns: Json) -> Tournament:
    """The tournament with this body and these columns. Raises if a field has the wrong type."""
    body: Json = json.loads(text)
    if body.keys() - _BODY or not body.keys() >= _IN_EVERY_BODY:
        raise ValueError("an unknown or missing field")
    body.setdefault("first_rules", not Stage(columns["stage"]).is_open)
    body.setdefault("check_in", CheckIn(waived=True))  # its entrants were never told of one
    return msgspec.convert(body | columns, Tournament, strict=False)
