"""One game of the venues' soak: its people, who now and then wander off, and its checks."""

from data.delivery.posts import PostKind
from data.tables.model import Status
from engine.chromawerks.state import SOLITAIRES
from engine.chromeld.state import HOUSE_RULES
from tests.reliability import audit
from tests.reliability.chats import PLACES, Chat
from tests.strict_discord.buttons import enabled, is_call, steps, table_of

MATCHED, HIDDEN, SOLITAIRE = "matched", "hidden answers", "solitaire"
TRY_AGAIN = 20  # seconds after which someone whose screen is of no use asks for another
LAST_SECONDS = 6  # of a turn, in which it must be on a screen if it is to be missed
UNNOTICED = 2  # the first seconds of an outage, in which a turn may still run out
LONGEST_GAME = 12 * 3600
PACES = ("fast", "normal", "normal", "relaxed")
NAPS = (150, 400, 1000, 8000)  # the longer ones outlast every token
NAPPING, CLUMSY, BY_MENU = 0.04, 0.1, 0.5


class Visit:
    def __init__(self, world, place, report):
        self._world, self._discord, self._chance = world, world.discord, world.chance
        self._report, self.place = report, place
        kind = {MATCHED: "group DM", HIDDEN: "other server"}.get(place, place)
        kind = self._chance.choice(PLACES) if place == SOLITAIRE else kind
        self.chat = Chat(world, kind, external_apps=place != HIDDEN)
        self.table, self.picks = None, {}
        self._game = self._chance.choice(("chromeld", "chromawerks"))
        alone = place in ("own DM", HIDDEN, SOLITAIRE)
        most = 2 if place == MATCHED or self._game == "chromawerks" else len(self.chat.people)
        self._players = self.chat.people[: 1 if alone else self._chance.randint(2, most)]
        self._patience = self._chance.randint(4, 30)  # moves, after which the mover resigns
        self._began, self._asked_at, self._back_at = world.now, {}, 0.0
        self._turn = self._seen_turn = None
        self._pressed = []
        self._by_menu = place in ("own DM", HIDDEN) and self._chance.random() < BY_MENU

    async def step(self):
        """False once the game is over and shown."""
        before, table = self.table, await self.chat.table()
        self.table = table
        if self._world.now > self._began + LONGEST_GAME:
            self._fault("it is stuck")
            return False
        if table is None:
            await self._ask_for_a_game()
        elif table.status is Status.LOBBY:
            await self._fill_lobby(table)
        else:
            await self._judge_clock(before, table)
            if not table.is_open:
                return not await self._see_the_end(table)
            await self._take_turn(table)
        return True

    async def sit_out(self, since):
        """Nobody has been able to reach the bot since then."""
        before, table = self.table, await self.chat.table()
        self.table = table
        if before and table and table.state is not None:
            await self._judge_clock(before, table)
            has_missed = before.move_count < table.move_count and table.recent[-1].missed
            if has_missed and table.changed_at > since + UNNOTICED:
                self._fault(f"move {before.move_count} was lost in an outage")

    def idle_for(self):
        """The seconds in which they will do nothing, and nothing need be watched."""
        table = self.table
        if table is None or table.status is not Status.RUNNING:
            return 0
        return min(self._back_at, table.deadline - LAST_SECONDS) - self._world.now

    def leavings(self):
        dms = (message for each in self.chat.people for message in self.chat.dms(each))
        return [*self._discord.messages(self.chat.channel_id), *dms]

    async def _tap_through_the_menu(self):
        ways = f"menu-computer:{self._game}", f"menu-game:{self._game}"
        for message in reversed(self._discord.messages(self.chat.channel_id)):
            if offered := [each for each in enabled(message) if each in ways]:
                await self._discord.press(self.chat.ann, message, offered[0])
                self._report.counts["presses on the menu"] += 1
                return
        await self._command(self.chat.ann, "menu")

    async def _ask_for_a_game(self):
        if self._by_menu:
            await self._tap_through_the_menu()
            return
        if self.place == MATCHED:
            self._discord.installs.users.update(self._players)
            for user_id in self._players:
                await self._command(user_id, "play", game=self._game, anywhere=True)
            return
        if self.place == SOLITAIRE:
            mode = self._chance.choice(SOLITAIRES)
            await self._command(self.chat.ann, "chromawerks solo", mode=mode)
            return
        options = {"pace": self._chance.choice(PACES)}
        if self._game == "chromeld":
            options |= {rule: self._chance.random() < 0.3 for rule in HOUSE_RULES}
            computers = len(self._players) == 1 or self._chance.random() < 0.3
            options |= {"computers": int(computers and len(self._players) < 4), "level": "easy"}
        else:
            options |= {"setup": self._chance.choice(("duel", "duel", "draft")), "limit": 5}
            options |= {"level": "easy"} if len(self._players) == 1 else {}
        await self._command(self.chat.ann, f"{self._game} new", **options)

    async def _fill_lobby(self, table):
        outside = [each for each in self._players if table.seat_of(each) is None]
        user_id, action = (outside[0], "join") if outside else (self.chat.ann, "start")
        for message in self._screens(user_id):
            if wanted := [each for each in enabled(message) if each.startswith(action)]:
                await self._press(user_id, message, wanted[0])
                return
        await self._command(self.chat.ann, "table")

    async def _take_turn(self, table):
        user_id, now = table.seats[table.turn].user_id, self._world.now
        if self._turn != table.move_count and now >= self._back_at:
            self._turn = table.move_count
            if self._chance.random() < NAPPING:
                self._back_at = now + self._chance.choice(NAPS)
        if user_id is None or now < self._back_at:
            return
        for message in self._screens(user_id):
            current = "pick:", f"move:{table.id}:{table.move_count}:"
            if offered := [each for each in steps(message) if each.startswith(current)]:
                gives_up = table.move_count >= self._patience
                chosen = f"resign:{table.id}" if gives_up else self._chance.choice(offered)
                await self._press(user_id, message, chosen)
                return
        await self._ask_for_a_screen(user_id)

    async def _see_the_end(self, table):
        """At the latest after a press, each screen that counts must show it."""
        if table.unshown:
            return False
        for user_id in self._players if table.channel_id is None else [self.chat.ann]:
            if table.state is not None and not await self._is_on_a_screen(table, user_id):
                await self._ask_for_a_screen(user_id)
                return False
        self._report.faults += await audit.stored_faults(self._world.db, table)
        if table.rated != (self.place == MATCHED):
            self._fault("it is not rated as the rules say")
        return True

    async def _judge_clock(self, before, table):
        if table.channel_id is None or table.solitaire:
            return  # their clocks always run
        if before and before.status is Status.RUNNING and before.move_count < table.move_count:
            first_since = table.recent[before.move_count - table.move_count :][0]
            if first_since.missed:
                self._report.counts["turns missed"] += 1
                if self._seen_turn != before.move_count:
                    self._fault(f"move {before.move_count} was lost unseen")
        self._report.counts["turns that waited unseen"] += table.unseen and not before.unseen
        ends_soon = table.is_open and table.deadline <= self._world.now + LAST_SECONDS
        user_id = (
            ends_soon and self._seen_turn != table.move_count and table.people().get(table.turn)
        )
        if user_id and await self._is_on_a_screen(table, user_id):
            self._seen_turn = table.move_count

    async def _is_on_a_screen(self, table, user_id):
        shown = {audit.comparable(self._discord.shown[m.id]) for m in self._screens(user_id)}
        picks = [pick for count, pick in self.picks if count == table.move_count]
        ways = [(PostKind.TABLE, "")] if table.channel_id else [(PostKind.DM, "")]
        ways += [(PostKind.PRIVATE, pick) for pick in ("", *picks)]
        for kind, pick in ways:
            if await audit.drawn(self._world.db, table, kind, user_id, pick) in shown:
                return True
        return False

    def _screens(self, user_id):
        """What they can see of the table, newest first."""
        here = self._discord.messages(self.chat.channel_id)
        messages = {each.id: each for each in (*here, *self.chat.dms(user_id))}
        return [
            message
            for _, message in sorted(messages.items(), reverse=True)
            if message.id in self._discord.shown
            and message.visible_to(user_id)
            and table_of(message.components) in (self.table.id, None)
            and not is_call(message)
        ]

    async def _ask_for_a_screen(self, user_id):
        if not self._may_ask(user_id):
            return
        ways = f"hand:{self.table.id}", f"pick:{self.table.id}:"
        offered = [(m, b) for m in self._screens(user_id) for b in enabled(m) if b in ways]
        if self.table.solitaire:  # its message is its pad
            offered = [(m, b) for m in self._screens(user_id) for b in steps(m)]
        if offered:
            await self._press(user_id, *self._chance.choice(offered))
        elif user_id in self._discord.installs.users:
            await self._discord.command(user_id, self.chat.channel_id, "hand", {})
        else:  # a friend has no commands
            await self._command(self.chat.ann, "table")

    async def _press(self, user_id, message, custom_id):
        action, _, *arguments = custom_id.split(":")
        if action == "pick":
            self.picks[self.table.move_count, arguments[0]] = None
        await self._discord.press(user_id, message, custom_id)
        self._pressed.append((user_id, message, custom_id))
        self._report.counts["presses"] += 1
        if self._chance.random() < CLUMSY:
            await self._slip()

    async def _slip(self):
        """An old press again, or on a public message a press that was meant for a hand."""
        user_id, message, custom_id = self._chance.choice(self._pressed)
        public = self.chat.lasting()
        if public and self.table.state is not None and self._chance.random() < 0.5:
            message = self._chance.choice(public)
        if message.id in self._discord.backend.messages[message.channel_id]:
            self._report.counts["slips"] += 1
            await self._discord.press(user_id, message, custom_id)

    async def _command(self, user_id, path, **options):
        if self._may_ask((user_id, path)):
            await self._discord.command(user_id, self.chat.channel_id, path, options)

    def _may_ask(self, who):
        if self._world.now < self._asked_at.get(who, 0) + TRY_AGAIN:
            return False
        self._asked_at[who] = self._world.now
        return True

    def _fault(self, text):
        self._report.faults.append(f"Table {self.table and self.table.id} ({self.place}): {text}")
