"""Dataclasses of settings as JSON, so that a new setting needs no migration."""

import json
from dataclasses import asdict, fields, replace
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

ChoicesT = TypeVar("ChoicesT", bound="DataclassInstance")


def dump_choices(choices: "DataclassInstance") -> str:
    return json.dumps(asdict(choices))


def load_choices(defaults: ChoicesT, stored: str) -> ChoicesT:
    known = {field.name for field in fields(defaults)}
    chosen = {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in json.loads(stored).items()
        if name in known
    }
    return replace(defaults, **chosen)
