"""One menu with all of a game's rules, as its entry in the registry declares them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cogs.core.forms import ChoicesField
from cogs.core.message import Option
from cogs.games.registry import SCREENS, CommandOption
from cogs.tournaments.settings.form_setting import Editing, Offer, Setting
from data.storage.database import Reader, Transaction
from data.tournaments.model import Stage, Tournament
from engine.errors import Refusal
from render.words import Words
from service.tournaments import editing

_CASUAL = "casual"


class _Tick(NamedTuple):
    """One line of the menu, which sets an option to `value`."""

    id: str
    label: str
    value: Any
    is_on: bool


def _ticks(option: CommandOption, tournament: Tournament, words: Words) -> list[_Tick]:
    name = option.sets
    current = getattr(tournament.rules.read_options(tournament.options), name)
    if option.type is bool:
        return [_Tick(name, words(f"rule-{name}"), True, current)]
    labels: dict[Any, str] = {each: words(f"{name}-{each}") for each in option.choices}
    if option.type is int:
        numbers = sorted({*option.usual, current})
        labels = {each: words(f"table-{name}", count=each) for each in numbers}
    return [_Tick(f"{name}={each}", label, each, each == current) for each, label in labels.items()]


async def _offer(at: Editing, reader: Reader, tournament: Tournament) -> Offer | None:
    """Everyone plays by the same rules, so they are fixed at the start."""
    if tournament.stage is not Stage.SIGN_UP:
        return None
    words, declared = at.reply.words, SCREENS[tournament.game].command_options
    ticks = [tick for option in declared for tick in _ticks(option, tournament, words)]
    ticks.append(_Tick(_CASUAL, words("edit-rules-casual"), True, tournament.casual))
    field = ChoicesField("rules", words("edit-rules"), [Option(t.label, t.id) for t in ticks])
    return Offer(field, [tick.id for tick in ticks if tick.is_on])


async def _edit(
    at: Editing, tx: Transaction, tournament: Tournament, entered: Sequence[str]
) -> Tournament:
    """Of two values for one option, the new one wins, so the old one need not be unticked."""
    options = dict(tournament.options)
    for option in SCREENS[tournament.game].command_options:
        ticked = [each for each in _ticks(option, tournament, at.reply.words) if each.id in entered]
        new = [each for each in ticked if not each.is_on]
        if len(new) > 1:
            raise Refusal("tournament-rules-clash", one=new[0].label, other=new[1].label)
        if new:
            options[option.sets] = new[0].value
        elif not ticked:
            options.pop(option.sets, None)
    return editing.with_rules(tournament, options, casual=_CASUAL in entered)


RULES = Setting("rules", _offer, _edit)
