"""A table as the JSON that is stored in its row's `body`, and back."""

import json
from dataclasses import fields

import msgspec

from data.tables.model import DamagedTable, Table, TableKind
from engine.game import Json
from engine.games import GAMES

# These fields are stored outside the JSON body. All the others are in it.
_OUTSIDE_BODY = (
    *("id", "guild_id", "channel_id", "version", "changed_at", "unshown"),
    *("deadline", "remind_at", "computer_at", "unsaved_moves"),
)
_IN_BODY = tuple(each.name for each in fields(Table) if each.name not in _OUTSIDE_BODY)


def write_body(table: Table) -> str:
    body = {name: getattr(table, name) for name in _IN_BODY}
    body["state"] = None if table.state is None else table.rules.dump(table.state)
    # Not msgspec's JSON, which can neither write nor read a name with a lone surrogate.
    return json.dumps(body, separators=(",", ":"))


def read_body(text: str, columns: Json) -> Table:
    """The table with this body and these columns. Raises if a field has the wrong type."""
    body: Json = json.loads(text)
    if "kind" not in body:
        _upgrade_flags(body, columns)
    if body.keys() - _IN_BODY:  # msgspec would drop it, and the next save would lose it
        raise DamagedTable("it has an unknown field")
    body.setdefault("own_moves", None if body["state"] else ())
    body["state"] = body["state"] and GAMES[body["game"]].load(body["state"])
    return msgspec.convert(body | columns, Table)


def _upgrade_flags(body: Json, columns: Json) -> None:
    """Older releases stored flags instead of a kind."""
    token_only, pooled = body.pop("token_only", False), body.pop("pooled", False)
    if pooled:
        body["kind"] = TableKind.POOL
    elif body.get("day") is not None:
        body["kind"] = TableKind.DAILY
    else:
        body["kind"] = TableKind.at(columns["guild_id"], columns["channel_id"], token_only)


def with_body(table: Table, text: str) -> Table:
    """This table's columns with another body."""
    return read_body(text, {name: getattr(table, name) for name in _OUTSIDE_BODY})
