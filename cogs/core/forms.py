"""A form (Discord's modal) as plain data, and what was entered in one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import discord

from cogs.core.message import MAX_OPTION_TEXT, MAX_OPTIONS, PLACES_TO_PLAY, Option, clipped

MAX_FIELDS, MAX_HEADING, MAX_HINT = 5, 45, 100

# By each field's name: the chosen values, the channels' or roles' ids, or a non-blank text.
Entries = Mapping[str, Sequence[str]]


class TextField(NamedTuple):
    name: str
    label: str
    hint: str | None = None
    placeholder: str | None = None
    longest: int = 100


class ChoiceField(NamedTuple):
    """One of its options must be chosen."""

    name: str
    label: str
    options: Sequence[Option]
    hint: str | None = None


class ChoicesField(NamedTuple):
    """Any number of its options may be chosen, or none."""

    name: str
    label: str
    options: Sequence[Option]
    hint: str | None = None


class RoleField(NamedTuple):
    """Up to `most` roles, or none."""

    name: str
    label: str
    hint: str | None = None
    most: int = 1


class ChannelField(NamedTuple):
    name: str
    label: str
    hint: str | None = None
    most: int = 1
    types: Sequence[discord.ChannelType] = PLACES_TO_PLAY


Field = TextField | ChoiceField | ChoicesField | RoleField | ChannelField


@dataclass(frozen=True)
class Form:
    """Its `id` is made like a button's, and leads to the handler that is marked `submitted`."""

    title: str
    id: str
    fields: Sequence[Field]
    entries: Entries  # what it opens with

    def modal(self) -> discord.ui.Modal:
        assert 1 <= len(self.fields) <= MAX_FIELDS
        title = clipped(self.title, MAX_HEADING)
        modal = discord.ui.Modal(title=title, custom_id=self.id, timeout=None)
        for field in self.fields:
            modal.add_item(
                discord.ui.Label(
                    text=clipped(field.label, MAX_HEADING),
                    description=field.hint and clipped(field.hint, MAX_HINT),
                    component=_input(field, self.entries.get(field.name, ())),
                )
            )
        modal.stop()  # so discord.py keeps nothing: a submission is routed by its id alone
        return modal


def _input(field: Field, entered: Sequence[str]) -> discord.ui.Item[discord.ui.Modal]:
    if isinstance(field, TextField):
        return discord.ui.TextInput(
            custom_id=field.name,
            default=entered[0][: field.longest] if entered else None,
            placeholder=field.placeholder and clipped(field.placeholder, MAX_HINT),
            max_length=field.longest,
            required=False,
        )
    if isinstance(field, ChannelField):
        return discord.ui.ChannelSelect(
            custom_id=field.name,
            channel_types=list(field.types),
            default_values=[discord.Object(int(each)) for each in entered[: field.most]],
            min_values=0,
            max_values=field.most,
            required=False,
        )
    if isinstance(field, RoleField):
        return discord.ui.RoleSelect(
            custom_id=field.name,
            default_values=[discord.Object(int(each)) for each in entered[: field.most]],
            min_values=0,
            max_values=field.most,
            required=False,
        )
    options = [
        discord.SelectOption(
            label=clipped(each.label, MAX_OPTION_TEXT),
            value=each.value,
            default=each.value in entered,
        )
        for each in field.options[:MAX_OPTIONS]
    ]
    if isinstance(field, ChoicesField):
        return discord.ui.Select(
            custom_id=field.name,
            options=options,
            min_values=0,
            max_values=len(options),
            required=False,
        )
    return discord.ui.Select(custom_id=field.name, options=options, required=True)


def entries_of(submission: Mapping[str, Any]) -> Entries:
    """From the data of a submission, in which each field is wrapped in its label."""
    entries = {}
    for label in submission.get("components", ()):
        if field := label.get("component"):
            text = (field.get("value") or "").strip()
            entries[field["custom_id"]] = [text] if text else list(field.get("values") or ())
    return entries
