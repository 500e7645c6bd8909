"""Looking for hidden cards in public.

A public request must equal, to the last pixel of its picture, what is drawn for some stored version
of its table after the hidden cards and the seed have been changed. So it cannot depend on them.
"""

import json
import re
from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

from cogs.menu.screens import public_menu
from data.catalogue import catalogue
from data.delivery.posts import PostKind
from data.tables import table_queries
from data.tables.bodies import with_body
from data.tables.model import Status
from engine.chromawerks.cards import flip_horizontally
from engine.chromeld.cards import FACES
from render.chromeld.wording import card_name
from tests.reliability.audit import comparable, drawn
from tests.strict_discord.buttons import table_of
from tests.strict_discord.shown import Shown

_BLANK = Shown.of("…", (), (), ())  # sent to find a message whose answer was lost
_DEPENDS = "a public request depends on hidden cards"
_CARDS = {card_name(card, catalogue()): card for card in FACES}
_CARD_NAME = re.compile("|".join(sorted(_CARDS, key=len, reverse=True)))
_SECRET = re.compile(
    rf"\b({'|'.join(FACES)}|[RYBX]{{4}})\b|{_CARD_NAME.pattern}"
    r"|\d{25}|simcord_interaction|s3cret"  # a seed, or a token
)


@cache
def _menu():
    """It is drawn from no table."""
    sent = public_menu(catalogue(), pictures=True).for_sending()
    return Shown.of(sent["content"], [], sent["view"].to_components(), sent["files"])


async def keep_history(db):
    """Have SQLite keep each version of each table."""

    async def create(tx):
        await tx.execute("CREATE TABLE history (id, version, body, PRIMARY KEY (id, version))")
        for name, event in (("opened", "INSERT"), ("changed", "UPDATE OF version")):
            await tx.execute(
                f"CREATE TRIGGER {name} AFTER {event} ON tables"
                " BEGIN INSERT INTO history VALUES (new.id, new.version, new.body); END"
            )

    await db.write(create)


def in_log(text):
    return [f"The log tells a secret: {line}" for line in text.splitlines() if _SECRET.search(line)]


class PublicRequests:
    """Sorts them by table. One without buttons names none, so any in its channel may explain it."""

    def __init__(self):
        self.checked = 0
        self._named = defaultdict(list)  # by table
        self._unnamed = defaultdict(set)  # by channel
        self._ended = []  # each table that has been judged, with its picks

    def collect(self, discord):
        for channel_id, shown in discord.public_requests:
            self.checked += 1
            if table_id := table_of(json.loads(shown.components)):
                self._named[table_id].append(comparable(shown))
            elif shown not in (_BLANK, _menu()):
                self._unnamed[channel_id].add(comparable(shown))
        discord.public_requests.clear()

    async def faults_of(self, db, table, picks):
        """`picks` holds the move count and the pick of each half-chosen move at this table."""
        self._ended.append((table, picks))
        return await self._judge(db, table, picks)

    async def remaining_faults(self, db):
        """Once every game is over. A last edit is repeated if an earlier request ends after it."""
        faults = []
        for table, picks in reversed(self._ended):
            if table.id in self._named or self._unnamed[table.channel_id]:
                faults += await self._judge(db, table, picks)
        left = [each for channel in self._unnamed.values() for each in channel]
        return faults + [f"{_DEPENDS}: {each}" for each in left]

    async def _judge(self, db, table, picks):
        own, unnamed = set(self._named.pop(table.id, ())), self._unnamed[table.channel_id]
        unexplained = own | unnamed
        faults = await _explain(db, table, unexplained, picks)
        unnamed &= unexplained
        faults += [f"{_DEPENDS}: {each}" for each in own & unexplained]
        return [f"Table {table.id}: {fault}" for fault in faults]


async def _explain(db, table, unexplained, picks):
    """Takes from `unexplained` what the table's versions draw, and gives the cards they betray."""
    rows = await db.rows("SELECT version, body FROM history WHERE id = ? ORDER BY 1", table.id)
    versions = [
        _with_other_secrets(replace(with_body(table, body), version=version, deadline=0.0))
        for version, body in rows
    ]
    moves = (await table_queries.record_of(db, table)).moves
    faults = []
    for version, kind, user_id, pick in _screens(versions, picks if table.solitaire else ()):
        if not unexplained:
            break
        shown = await drawn(db, version, kind, user_id, pick)
        unexplained.discard(shown)
        # The events that a table narrates are stored apart from its state.
        if table.game == "chromeld" and version.state:
            seen = {card for _, move in moves[: version.move_count] for card in move.split()}
            seen.update(*(v.state.discards for v in versions[: version.version] if v.state))
            named = _CARD_NAME.findall(" ".join((shown.content, *shown.alts)))
            faults += [f"{name} is named in public" for name in named if _CARDS[name] not in seen]
    return faults


def _screens(versions, picks):
    """The likeliest first."""
    for version in versions:
        if version.status is Status.RUNNING and version.reminders:
            yield version, PostKind.NUDGE, version.seats[version.turn].user_id, ""
        elif version.status is Status.LOBBY and (version.reminders or version.party_guests):
            yield version, PostKind.NUDGE, version.host_id, ""
        yield version, PostKind.TABLE, 0, ""
    for version in (each for each in versions if each.status is Status.RUNNING):
        for seat in (each for each in version.seats if each.misses and each.user_id):
            yield version, PostKind.NUDGE, seat.user_id, ""  # a warning that no DM could take
    for exact in (True, False):
        for version in versions:
            for move_count, pick in picks:
                if (move_count == version.move_count) == exact:
                    yield version, PostKind.TABLE, 0, pick


def _with_other_secrets(table):
    state, chance = table.state, Random(table.version)
    if state is None:
        return table
    if table.game == "chromeld":
        hidden = [card for cards in (*state.hands, state.pile) for card in cards]
        chance.shuffle(hidden)
        cards = iter(hidden)
        hands = tuple(tuple(islice(cards, len(hand))) for hand in state.hands)
        drawn_card = state.drawn and hands[state.turn][-1]
        state = state._replace(hands=hands, pile=tuple(cards), drawn=drawn_card, seed=0)
    else:
        turned_up = state.pile[: state.drafting]
        hidden = [flip_horizontally(card) for card in state.pile[len(turned_up) :]]
        chance.shuffle(hidden)
        state = state._replace(pile=(*turned_up, *hidden))
    recent = tuple(turn._replace(drawn=()) for turn in table.recent)
    return replace(table, state=state, seed=0, recent=recent)
