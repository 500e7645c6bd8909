"""Write docs/commands.md from the bot's own commands: python -m scripts.command_reference"""

import asyncio
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import discord
import simcord
from discord import AppCommandOptionType as Takes
from discord import app_commands

from cogs.client import ChromatableBot
from service.settings import Settings

PAGE = Path(__file__).resolve().parents[1] / "docs" / "commands.md"

Command = app_commands.Command[Any, ..., Any]


class Section(NamedTuple):
    title: str
    names: str  # of commands, with commas between; a group's name takes all that it has left
    note: str = ""


SECTIONS = (
    Section(
        "Start playing",
        "menu, play, chromeld new, chromawerks new, chromawerks daily, puzzle, help",
    ),
    Section("At a table", "hand, table, games, resign"),
    Section("Chromeld", "chromeld"),
    Section("ChromaWerks", "chromawerks"),
    Section(
        "Tournaments",
        "tournament",
        "[Organising a tournament](organising.md) says who may open one, and how.",
    ),
    Section("Results", "leaderboard, stats, history"),
    Section("Your settings and data", "preferences, block, privacy"),
    Section(
        "Moderators",
        "settings, end, moderate, status",
        "A server can change who sees a command under Server Settings, Integrations.",
    ),
)

_OPENING = """\
# Commands

<!-- Do not edit this page. `python -m scripts.command_reference` writes it. -->

Type `/menu` to start: you can play with buttons alone. The [players' guide](playing.md) explains
the rest. Everyone sees a command unless its table says otherwise. Options in **bold** are required.
Names are English in every language."""

_VALUES = {
    Takes.string: "Text",
    Takes.integer: "A number",
    Takes.boolean: "True or False",
    Takes.user: "A person",
    Takes.channel: "A channel",
    Takes.role: "A role",
}
_PERMISSIONS = {"manage_guild": "Manage Server"}  # where Discord's app has another name for it
_HELD = {discord.AppCommandType.user: "a person", discord.AppCommandType.message: "a message"}


def reference(tree: app_commands.CommandTree[Any]) -> str:
    parts, details = [_OPENING], ["## Options"]
    for section, commands in _by_section(tree).items():
        parts += [f"## {section.title}", _overview(commands), section.note]
        for command in commands:
            if command.parameters:
                details += [f"### `/{command.qualified_name}`", _options(command)]
    return "\n\n".join(filter(None, [*parts, *_context_menus(tree), *details])) + "\n"


def _by_section(tree: app_commands.CommandTree[Any]) -> dict[Section, list[Command]]:
    left = {
        each.qualified_name: each
        for each in tree.walk_commands()
        if isinstance(each, app_commands.Command)
    }
    sections: dict[Section, list[Command]] = {section: [] for section in SECTIONS}
    for section, commands in sections.items():
        for name in section.names.split(", "):
            meant = [each for each in left if name in (each, each.split()[0])]
            if not meant:
                raise LookupError(f"SECTIONS names /{name}, which the bot does not have")
            commands += map(left.pop, meant)
    if left:
        raise LookupError(f"Add to SECTIONS in scripts/command_reference.py: {', '.join(left)}")
    return sections


def _overview(commands: Sequence[Command]) -> str:
    columns = {
        "Command": [_linked(each) for each in commands],
        "Does": [each.description for each in commands],
        "Options": [", ".join(map(_named, each.parameters)) for each in commands],
        "Who sees it": [_audience(each) for each in commands],
    }
    used = {heading: cells for heading, cells in columns.items() if any(cells)}
    return _table(list(used), zip(*used.values(), strict=True))


def _linked(command: Command) -> str:
    name = command.qualified_name
    return f"[`/{name}`](#{name.replace(' ', '-')})" if command.parameters else f"`/{name}`"


def _named(option: app_commands.Parameter) -> str:
    return f"**`{option.display_name}`**" if option.required else f"`{option.display_name}`"


def _audience(command: Command) -> str:
    root = command.root_parent or command
    needed = [
        _PERMISSIONS.get(name, name.replace("_", " ").title())
        for name, is_needed in root.default_permissions or ()
        if is_needed
    ]
    who = f"Those with {' and '.join(needed)}" if needed else "Everyone"
    if root.guild_only:
        return f"{who}, in a server"
    return f"{who}; also in the bot's DM" if needed else ""


def _options(command: Command) -> str:
    rows = [(_named(each), each.description, _values(each)) for each in command.parameters]
    return _table(["Option", "Meaning", "Takes"], rows)


def _values(option: app_commands.Parameter) -> str:
    if option.choices:
        return " · ".join(choice.name for choice in option.choices)
    values = _VALUES[option.type]
    if option.min_value is not None:
        values += f" from {option.min_value}"
    if option.max_value is not None:
        values += f" up to {option.max_value}"
    return f"{values}, with suggestions as you type" if option.autocomplete else values


def _context_menus(tree: app_commands.CommandTree[Any]) -> list[str]:
    rows = [
        (f"**{each.name}**", f"Right-click or hold {_HELD[each.type]}, then choose **Apps**")
        for each in tree.get_commands()
        if isinstance(each, app_commands.ContextMenu)
    ]
    return ["## In the Apps menu", _table(["Entry", "Where"], rows)]


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(cells: Sequence[str]) -> str:
        return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"

    return "\n".join([line(headings), "|---" * len(headings) + "|", *map(line, rows)])


async def _of_a_running_bot() -> str:
    with tempfile.TemporaryDirectory() as folder:
        database = str(Path(folder, "games.db"))
        bot = ChromatableBot(Settings(token=None, database=database, workers=1, backups_kept=0))
        async with simcord.run(bot):
            try:
                return reference(bot.tree)
            finally:
                await bot.close()


if __name__ == "__main__":
    PAGE.write_text(asyncio.run(_of_a_running_bot()), encoding="utf-8", newline="\n")
    print(f"Wrote {PAGE}")
