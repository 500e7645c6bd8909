"""People who play game after game in one channel, by the buttons that Discord shows them."""

import asyncio
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, Protocol

from cli.simulator.internals import Interaction, Message, ResponseKind
from cogs.games.registry import SCREENS
from data.storage.database import Reader
from data.tables import table_queries
from data.tables.model import Status, Table
from tests.strict_discord.buttons import enabled, is_call, steps, table_of
from tests.strict_discord.interactions import Interactions
from tests.strict_discord.server import StrictDiscord

NAMES = ("Ann", "Ben", "Cat", "Dan")
MORE_NAMES = ("Eve", "Fay", "Gus", "Hal")  # who come along for a party table
OPENING_TRIES = 400
ASK_AGAIN = 30  # seconds after which a command that opened no table is sent again
Move = tuple[int | None, str]  # the seat, and the move in words


class Stage(Protocol):
    @property
    def discord(self) -> Interactions: ...
    @property
    def db(self) -> Reader: ...
    @property
    def chance(self) -> Random: ...


class NotOffered(LookupError):
    """The button is not there, or not yet."""


class Plan(NamedTuple):
    command: str
    options: Mapping[str, str | int]
    people: int
    absent: tuple[int, ...] = ()  # these people stop playing after `patience` moves
    quitter: int | None = None  # and this one gives up
    patience: int = 0
    starts: bool = True


@dataclass
class Game:
    plan: Plan
    table_id: int | None = None
    asked_at: float | None = None
    pressed_at: float = 0.0
    presses: list[tuple[int, Message, str]] = field(default_factory=list)  # by whom, on what
    moves: list[tuple[Interaction, int, Move | None]] = field(default_factory=list)  # with numbers
    picks: dict[tuple[int, str], None] = field(default_factory=dict)  # as an ordered set
    picking: Interaction | None = None  # a move's earlier tap
    resigning: Interaction | None = None  # the command, which asks first
    before: Table | None = None  # the table at their latest tap

    def latest_picks(self) -> list[str]:
        return list(dict.fromkeys(pick for _, pick in reversed(self.picks)))

    def acknowledged(self, discord: StrictDiscord) -> list[tuple[int, Move | None]]:
        """A refused press may redraw its message too, but then a note follows, or is lost."""
        return [
            (number, move)
            for press, number, move in self.moves
            if press.response_kind is ResponseKind.UPDATE and discord.note(press) is None
            if press.token not in discord.followed_up
        ]


class Party:
    """`act` is one tap, whatever becomes of it. `open` and `move` tap on from each answer, and
    need a stage whose interactions return once they are answered."""

    game: Game

    def __init__(
        self,
        stage: Stage,
        guild_id: int,
        *,
        channel_id: int | None = None,
        people: Sequence[int] = (),
        clumsy: float = 0.0,
    ) -> None:
        """`clumsy` is the chance that a press is doubled, and that an old one comes with it."""
        self._stage, self._discord, self._chance = stage, stage.discord, stage.chance
        self._backend, self._clumsy = stage.discord.backend, clumsy
        self.guild_id = guild_id
        self.channel_id = channel_id or self._backend.create_channel(guild_id, "games").id
        self.counts: Counter[str] = Counter()
        self.people = list(people)
        if not people:
            self.replace_people()

    def replace_people(self) -> None:
        for user_id in self.people:
            del self._backend.guilds[self.guild_id].members[user_id]
        self.people = [self._newcomer(name) for name in NAMES]

    def _newcomer(self, name: str) -> int:
        user_id: int = self._backend.make_user(name).id
        self._backend.add_member(self.guild_id, user_id)
        return user_id

    def begin(self, plan: Plan) -> None:
        self.people += map(self._newcomer, (NAMES + MORE_NAMES)[len(self.people) : plan.people])
        self.game = Game(plan)

    async def table(self) -> Table | None:
        game, db = self.game, self._stage.db
        if game.table_id is not None:
            return await table_queries.load(db, game.table_id)
        for table in await table_queries.open_in_channel(db, self.channel_id):
            if table.seat_of(self.people[0]) is not None:
                game.table_id = table.id
                return table
        return None

    async def act(self, table: Table | None) -> bool:
        """One tap, or one command. False if there is nothing that they want to do."""
        plan, self.game.before = self.game.plan, table
        if table is None:
            if self.game.asked_at is None or self._now > self.game.asked_at + ASK_AGAIN:
                self.game.asked_at = self._now
                await self._command(self.people[0], plan.command, plan.options)
            return True
        if table.status is Status.LOBBY:
            return await self._fill_lobby(table)
        return table.is_open and await self._take_turn(table)

    async def open(self, game: str, people: int = 2, /, **options: str | int) -> Table:
        self.begin(Plan(f"{game} new", options, people))
        table = None
        for _ in range(OPENING_TRIES):
            await self.act(table)
            before, table = table, await self.table()
            if table is not None and table.status is Status.RUNNING:
                return table
            if table == before:  # after a slow answer, the lobby's message comes later
                await asyncio.sleep(0.05)
        raise AssertionError(f"The table did not start: {table}")

    async def move(self, table: Table, pad: Message | None = None) -> Message:
        """Tap through to any legal move, and see that it is stored and drawn. Gives where."""
        user_id, self.game.picking = table.people()[table.turn], None
        current = "pick:", f"move:{table.id}:{table.move_count}:"
        pressed: list[str] = []  # none is pressed twice, since that is the way back
        message = pad or self._controls(table, user_id)
        while not pressed or not pressed[-1].startswith("move:"):
            offered = steps(message) if message else []
            onward = [each for each in offered if each.startswith(current) and each not in pressed]
            if not (message and onward):
                raise NotOffered
            pressed.append(self._chance.choice(onward))
            message = self._answer(await self.press(table, user_id, message, pressed[-1]))
        after = await self.table()
        made = after.recent[::-1][: after.move_count - table.move_count] if after else ()
        stored = sum(not turn.automatic for turn in made) == 1  # forced draws may have followed
        if not (stored and message and message.attachments):
            raise AssertionError(f"A move was not stored and drawn: {message and message.content}")
        return message

    async def open_hand(self, table: Table, user_id: int) -> Message | None:
        """By the table's My hand, which leaves their hand by DM without a token."""
        message = self.table_message()
        return message and self._answer(
            await self.press(table, user_id, message, f"hand:{table.id}")
        )

    def is_present(self, table: Table, user_id: int) -> bool:
        plan = self.game.plan
        return table.move_count < plan.patience or self.people.index(user_id) not in plan.absent

    def table_message(self) -> Message | None:
        return self._latest(self.channel_id)

    def hand(self, user_id: int) -> Message | None:
        return self._latest(self._backend.get_dm_channel(user_id).id)

    def leavings(self) -> list[Message]:
        """The messages that are surely theirs, and no other party's in the channel."""
        dms = [self._backend.get_dm_channel(user_id).id for user_id in self.people]
        return [
            message
            for channel_id in (self.channel_id, *dms)
            for message in self._backend.messages[channel_id].values()
            if channel_id in dms
            or (message.is_ephemeral and any(map(message.visible_to, self.people)))
            or table_of(message.components) == (self.game.table_id or 0)
        ]

    async def press(
        self, table: Table, user_id: int, message: Message, custom_id: str
    ) -> Interaction:
        game = self.game
        game.pressed_at = self._now
        press = await self._discord.press(user_id, message, custom_id)
        action, _, *arguments = custom_id.split(":")
        if action == "pick":
            game.picks[table.move_count, arguments[0]] = None
        elif action == "move":
            number, move = int(arguments[0]), (table.seat_of(user_id), arguments[1])
            # After a kill, a press that lost to a rival may be left without its note.
            rivals = [other for _, n, other in game.moves if n == number and other != move]
            safe = number == table.move_count and table.computer_at is None and not rivals
            in_time = table.deadline is not None and table.deadline > self._now + 10
            if rivals:
                game.moves = [(p, n, None if n == number else m) for p, n, m in game.moves]
            game.moves.append((press, number, move if safe and in_time else None))
        return press

    @property
    def _now(self) -> float:
        return self._backend.clock.now().timestamp()

    def _latest(self, channel_id: int) -> Message | None:
        return next(self._latest_first(channel_id), None)

    def _latest_first(self, channel_id: int) -> Iterator[Message]:
        messages = reversed(self._backend.messages[channel_id].values())
        lasting = (each for each in messages if not (each.is_ephemeral or is_call(each)))
        return (each for each in lasting if table_of(each.components) == self.game.table_id)

    def _answer(self, press: Interaction) -> Message | None:
        """The message that the answer sent or edited."""
        message_id = press.followup_ids[-1] if press.followup_ids else press.message_id
        return self._backend.messages[press.channel_id].get(message_id or 0)

    def _controls(self, table: Table, user_id: int) -> Message | None:
        """Their hand by DM, the pad that their last tap opened, or else the table's message."""
        if SCREENS[table.game].has_hands:
            return self.hand(user_id)
        earlier = self.game.picking
        if earlier and earlier.user_id == user_id and not table.solitaire:
            pad = self._answer(earlier)
            if pad and steps(pad):
                return pad
        return next(filter(steps, self._latest_first(self.channel_id)), None)

    async def _fill_lobby(self, table: Table) -> bool:
        outside = [p for p in self.people[: self.game.plan.people] if table.seat_of(p) is None]
        if not (outside or self.game.plan.starts):
            return False
        if message := self.table_message():
            for user_id in outside:
                await self._tap(table, user_id, message, f"join:{table.id}")
            if (yes := f"party-yes:{table.id}") in enabled(message):
                self.counts["party agreed"] += 1
                await self._tap(table, self.people[0], message, yes)
            if not outside:
                await self._tap(table, self.people[0], message, f"start:{table.id}")
        return True

    async def _take_turn(self, table: Table) -> bool:
        game, plan = self.game, self.game.plan
        able = [
            user_id
            for seat, user_id in table.people().items()
            if table.rules.legal_moves(table.state, seat) and self.is_present(table, user_id)
        ]
        for user_id in able:  # more than one where a card can be jumped on
            if self.people.index(user_id) == plan.quitter and table.move_count >= plan.patience:
                await self._resign(table, user_id)
                continue
            message = self._controls(table, user_id)
            if message and (offered := steps(message)):
                plays = [each for each in offered if not each.endswith((":draw", ":pass"))]
                custom_id = self._chance.choice(plays or offered)
                press = await self._tap(table, user_id, message, custom_id)
                game.picking = press if custom_id.startswith("pick:") else None
        return bool(able)

    async def _resign(self, table: Table, user_id: int) -> None:
        asked, self.game.resigning = self.game.resigning, None
        question = self._answer(asked) if asked else None
        if question and (yes := f"resign:{table.id}") in enabled(question):
            await self.press(table, user_id, question, yes)
        else:
            self.game.resigning = await self._command(user_id, "resign", {})

    async def _tap(self, table: Table, user_id: int, on: Message, custom_id: str) -> Interaction:
        earlier = self.game.presses
        press = await self.press(table, user_id, on, custom_id)
        if self._slips():
            self.counts["doubled"] += 1
            await self.press(table, user_id, on, custom_id)
        if earlier and self._slips():
            _, message, _ = old = self._chance.choice(earlier)
            if message.id in self._backend.messages[message.channel_id]:
                self.counts["stale"] += 1
                await self.press(table, *old)
        earlier.append((user_id, on, custom_id))
        self.counts["presses"] += 1
        return press

    def _slips(self) -> bool:
        return self._clumsy > 0 and self._chance.random() < self._clumsy

    async def _command(
        self, user_id: int, path: str, options: Mapping[str, str | int]
    ) -> Interaction:
        self.game.pressed_at = self._now
        return await self._discord.command(user_id, self.channel_id, path, options)
