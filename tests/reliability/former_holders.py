"""Looking for hidden cards in the private messages of people whose seats changed hands.

Whatever shows them a game must equal what is drawn for them from some stored version of the table.
In the versions in which they hold no seat, the hidden cards are changed first.
"""

import json
import re
from collections import defaultdict
from dataclasses import replace

from data.delivery.posts import PostKind
from data.tables.bodies import with_body
from tests.reliability.audit import comparable, drawn
from tests.reliability.leaks import _CARD_NAME, _with_other_secrets
from tests.strict_discord.buttons import table_of
from tests.strict_discord.shown import public_channel, shown_by

_MOVE_ID = re.compile(r'"move:[^"]+"')


class PrivateRequests:
    def __init__(self, discord):
        self.checked = 0
        self._backend = discord.backend
        self._sent = defaultdict(set)  # by reader, since their last game
        self._earlier = {}  # in that game, whose last edit may be repeated
        discord.on_request = self._collect

    def _collect(self, call):
        backend, channel = self._backend, call.channel(self._backend)
        if channel is None or not (shown := shown_by(call)) or public_channel(backend, call):
            return
        if shown.pictures or shown.embeds or _CARD_NAME.search(shown.content + shown.components):
            interaction = call.interaction(backend)
            for reader in [interaction.user_id] if interaction else channel.recipient_ids:
                self._sent[reader].add(comparable(shown))

    async def faults_of(self, db, table, people, picks):
        """Once their game is over. `picks` are those of their half-chosen moves."""
        faults = []
        versions = await versions_of(db, table) if table.handovers else []
        for user_id in people:
            sent, earlier = self._sent.pop(user_id, set()), self._earlier.pop(user_id, set())
            if sent:
                self._earlier[user_id] = {each for each in sent if _table_of(each) is None}
            held = {version.seat_of(user_id) for version in versions if version.state}
            if len(held - {None}) > 1:
                faults.append("someone has held two seats")
            if None not in held:
                continue
            own = {_gist(each) for each in sent - earlier if _table_of(each) in (table.id, None)}
            self.checked += len(own)
            faults += [
                f"someone was shown cards of a seat that they did not hold: {each}"
                for each in await _unexplained(db, versions, user_id, own, picks)
            ]
        return [f"Table {table.id}: {fault}" for fault in faults]


async def versions_of(db, table):
    rows = await db.rows("SELECT version, body FROM history WHERE id = ? ORDER BY 1", table.id)
    return [replace(with_body(table, body), version=n, deadline=0.0) for n, body in rows]


async def _unexplained(db, versions, user_id, left, picks):
    for pick in ("", *picks):
        for version in (each for each in versions if each.state and left):
            if version.seat_of(user_id) is None:
                version = _with_other_secrets(version)
            left.discard(_gist(await drawn(db, version, PostKind.DM, user_id, pick)))
    return left


def _table_of(shown):
    return table_of(json.loads(shown.components))


def _gist(shown):
    """Of the buttons only the moves, since an answer rearranges them against double taps."""
    return shown._replace(components=" ".join(sorted(_MOVE_ID.findall(shown.components))))


async def moves_that_stand(db, table, acknowledged):
    """Acknowledged moves by their place in the record, without those that were taken back."""
    if not table.undone:
        return acknowledged
    versions = await versions_of(db, table)
    places = {}
    for number, version in enumerate(versions[:-1]):
        later = versions[number + 1 :]
        was_undone = any(
            each.undone > version.undone and each.move_count <= version.move_count for each in later
        )
        places[version.move_stamp] = None if was_undone else version.move_count
    found = ((places.get(stamp, table.move_count), move) for stamp, move in acknowledged)
    return [(place, move) for place, move in found if place is not None]
