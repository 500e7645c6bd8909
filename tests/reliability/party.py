"""People who play game after game in one channel, by the buttons that Discord shows them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from simcord.backend.models.interaction import ResponseKind

from cogs.screens.viewing import GIVE_UP
from data import tables
from data.table import Status
from engine.chromeld.state import Options

NAMES = ("Ann", "Ben", "Cat", "Dan")
ASK_AGAIN = 30  # seconds after which a command that opened no table is sent again


class Plan(NamedTuple):
    command: str
    options: dict
    people: int
    absent: tuple[int, ...] = ()  # these people stop playing after `patience` moves
    quitter: int | None = None  # and this one gives up
    patience: int = 0
    starts: bool = True


def any_plan(chance, *, solitaires=True):
    kind = chance.choices(("chromeld", "duel", "draft", "solo"), (30, 50, 10, 10 * solitaires))[0]
    if kind == "solo":
        options = {"mode": chance.choice(("solo1", "solo2"))}
        walks_away = chance.random() < 0.05
        return Plan("chromawerks solo", options, 1, (0,) * walks_away, 0, chance.randint(1, 6))
    level = chance.choice(("easy", "normal"))
    if kind == "chromeld":
        seats = chance.choice((2, 2, 3, 4))
        people = chance.randint(1, seats - 1) if chance.random() < 0.3 else seats
        options = {rule: chance.random() < 0.3 for rule in Options._fields}
        command, options = "chromeld new", {**options, "computers": seats - people, "level": level}
    else:
        people = 1 if chance.random() < 0.25 else 2
        command, options = "chromawerks new", {"setup": kind, "limit": chance.randint(1, 3)}
        options |= {"level": level} if people == 1 else {}
    absent = tuple(person for person in range(people) if chance.random() < 0.08)
    options["pace"] = chance.choice(("fast", "normal") if absent else ("fast", "normal", "slow"))
    quitter = chance.randrange(people) if chance.random() < 0.25 else None
    starts = options["pace"] == "slow" or chance.random() > 0.015
    return Plan(command, options, people, absent, quitter, chance.randint(0, 12), starts)


def button_ids(message):
    controls = (control for row in message.components for control in row["components"])
    return [each["custom_id"] for each in controls if each["type"] == 2 and not each["disabled"]]


def steps(message):
    """The buttons that lead towards a move. A person plays a card rather than draw."""
    ids = [each for each in button_ids(message) if each.startswith(("move:", "pick:"))]
    ids = [each for each in ids if not each.endswith((":", f":{GIVE_UP}"))]
    return [each for each in ids if not each.endswith((":draw", ":pass"))] or ids


@dataclass
class Game:
    plan: Plan
    table_id: int | None = None
    asked_at: float | None = None
    pressed_at: float = 0.0
    presses: list = field(default_factory=list)  # the person, the message and the button
    moves: list = field(default_factory=list)  # the interaction, the move's number, the move
    picks: dict = field(default_factory=dict)  # as an ordered set
    picking: object = None  # the interaction of a move's earlier tap
    before: object = None  # the table at their latest tap

    def acknowledged(self, discord):
        """A refused press may redraw its message too, but then a note follows."""
        return [
            (number, move)
            for press, number, move in self.moves
            if press.response_kind is ResponseKind.UPDATE and discord.note(press) is None
        ]


class Party:
    def __init__(self, world, guild_id, *, clumsy=0.0):
        """`clumsy` is the chance that a press is doubled, and that an old one comes with it."""
        self._world, self._discord, self._chance = world, world.discord, world.chance
        self._guild_id, self._clumsy = guild_id, clumsy
        self.channel_id = self._discord.backend.create_channel(guild_id, "games").id
        self.people = []
        self.replace_people()
        self.game = None

    def replace_people(self):
        backend = self._discord.backend
        for user_id in self.people:
            del backend.guilds[self._guild_id].members[user_id]
        self.people = [backend.make_user(name).id for name in NAMES]
        for user_id in self.people:
            backend.add_member(self._guild_id, user_id)

    def begin(self, plan):
        channels = [self.channel_id, *map(self._dm_channel, self.people)]
        self._discord.forget([m for each in channels for m in self._discord.messages(each)])
        self.game = Game(plan)

    async def table(self):
        game, db = self.game, self._world.db
        if game.table_id is not None:
            return await tables.load(db, game.table_id)
        table = next(iter(await tables.open_in_channel(db, self.channel_id)), None)
        game.table_id = table and table.id
        return table

    async def act(self, table):
        """One tap, or one command. False if there is nothing that they want to do."""
        plan, self.game.before = self.game.plan, table
        if table is None:
            if self.game.asked_at is None or self._world.now > self.game.asked_at + ASK_AGAIN:
                self.game.asked_at = self._world.now
                await self._command(self.people[0], plan.command, plan.options)
            return True
        if table.status is Status.LOBBY:
            return await self._fill_lobby(table)
        return table.is_open and await self._take_turn(table)

    def is_present(self, table, user_id):
        plan = self.game.plan
        return table.move_count < plan.patience or self.people.index(user_id) not in plan.absent

    def table_message(self):
        messages = reversed(self._discord.messages(self.channel_id))
        return next((m for m in messages if not (m.is_ephemeral or m.content[:2] == "<@")), None)

    def hand(self, user_id):
        messages = reversed(self._discord.messages(self._dm_channel(user_id)))
        return next((message for message in messages if not message.is_ephemeral), None)

    async def press(self, table, user_id, message, custom_id):
        game = self.game
        game.pressed_at = self._world.now
        press = await self._discord.press(user_id, message, custom_id)
        action, _, *arguments = custom_id.split(":")
        if action == "pick":
            game.picks[table.move_count, arguments[0]] = None
        elif action == "move":
            number, move = int(arguments[0]), (table.seat_of(user_id), arguments[1])
            # After a kill, a press that lost to a rival may be left without its note.
            rivals = [other for _, n, other in game.moves if n == number and other != move]
            safe = number == table.move_count and table.computer_at is None and not rivals
            in_time = table.deadline is not None and table.deadline > self._world.now + 10
            if rivals:
                game.moves = [(p, n, None if n == number else m) for p, n, m in game.moves]
            game.moves.append((press, number, move if safe and in_time else None))
        return press

    async def _fill_lobby(self, table):
        outside = [p for p in self.people[: self.game.plan.people] if table.seat_of(p) is None]
        if not (outside or self.game.plan.starts):
            return False
        if message := self.table_message():
            for user_id in outside:
                await self._tap(table, user_id, message, f"join:{table.id}")
            if not outside:
                await self._tap(table, self.people[0], message, f"start:{table.id}")
        return True

    async def _take_turn(self, table):
        game, plan = self.game, self.game.plan
        able = [
            user_id
            for seat, user_id in table.people().items()
            if table.rules.legal_moves(table.state, seat) and self.is_present(table, user_id)
        ]
        for user_id in able:  # more than one where a card can be jumped on
            if self.people.index(user_id) == plan.quitter and table.move_count >= plan.patience:
                await self._command(user_id, "resign", {})
                continue
            message = self.hand(user_id) if table.game == "chromeld" else self._pad(table, user_id)
            if message and (offered := steps(message)):
                custom_id = self._chance.choice(offered)
                press = await self._tap(table, user_id, message, custom_id)
                game.picking = press if custom_id.startswith("pick:") else None
        return bool(able)

    def _pad(self, table, user_id):
        earlier = self.game.picking
        if earlier and earlier.user_id == user_id and not table.solitaire:
            pad = self._discord.backend.messages[self.channel_id].get(earlier.message_id)
            if pad and steps(pad):
                return pad
        return self.table_message()

    async def _tap(self, table, *what):
        earlier = self.game.presses
        press = await self.press(table, *what)
        if self._chance.random() < self._clumsy:
            self._discord.faults.counts["doubled"] += 1
            await self.press(table, *what)
        if earlier and self._chance.random() < self._clumsy:
            user_id, message, custom_id = self._chance.choice(earlier)
            if message.id in self._discord.backend.messages[message.channel_id]:
                self._discord.faults.counts["stale"] += 1
                await self.press(table, user_id, message, custom_id)
        earlier.append(what)
        self._discord.faults.counts["presses"] += 1
        return press

    async def _command(self, user_id, path, options):
        self.game.pressed_at = self._world.now
        await self._discord.command(user_id, self.channel_id, path, options)

    def _dm_channel(self, user_id):
        return self._discord.backend.get_dm_channel(user_id).id
