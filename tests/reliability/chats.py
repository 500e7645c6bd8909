"""People outside the bot's servers, who go by what Discord shows them there."""

from contextlib import asynccontextmanager

from data.tables import table_queries
from tests.reliability.bot_process import without_worker_processes
from tests.reliability.world import open_world
from tests.strict_discord.buttons import enabled, steps
from tests.strict_discord.party import NAMES

PLACES = ("own DM", "DM", "group DM", "other server")


@asynccontextmanager
async def world_with_user_installs(folder, *changes, database=None):
    """It must end with no error logged, and no request that Discord would not take."""
    changes = [without_worker_processes, *changes]
    async with open_world(folder, database=database, changes=changes) as world:
        world.discord.enable_user_installs()
        await world.start()
        yield world
        assert world.logged_errors() + world.discord.errors == []


class Chat:
    """Ann, who has installed the app, and her friends, who have not."""

    def __init__(self, world, place="group DM", *, external_apps=True):
        self._world, self._discord = world, world.discord
        backend, installs = world.discord.backend, world.discord.installs
        size = {"own DM": 1, "DM": 2}.get(place, len(NAMES))
        self.people = [backend.make_user(name).id for name in NAMES[:size]]
        self.ann = self.people[0]
        installs.users.add(self.ann)
        if place == "own DM":
            self.channel_id = backend.get_dm_channel(self.ann).id
        elif place == "other server":
            self.channel_id = installs.server_without_bot(self.people, external_apps=external_apps)
        else:
            self.channel_id = installs.chat(self.people)

    def lasting(self):
        return [each for each in self._discord.messages(self.channel_id) if not each.is_ephemeral]

    def panel(self, user_id):
        """Their latest ephemeral message that has buttons."""
        here = reversed(self._discord.messages(self.channel_id))
        own = (each for each in here if each.is_ephemeral and each.visible_to(user_id))
        return next((each for each in own if each.components), None)

    def dms(self, user_id):
        return self._discord.messages(self._discord.backend.get_dm_channel(user_id).id)

    async def table(self):
        found = await table_queries.of_player(self._world.db, self.ann, seated=False)
        return max(found, key=lambda table: (table.is_open, table.changed_at), default=None)

    async def mover(self):
        table = await self.table()
        return table.seats[table.turn].user_id

    async def command(self, path, **options):
        asked = await self._discord.command(self.ann, self.channel_id, path, options)
        await self._world.settle()
        return asked

    async def press(self, user_id, message, start):
        """The first button whose id starts like that."""
        custom_id = next(each for each in enabled(message) if each.startswith(start))
        pressed = await self._discord.press(user_id, message, custom_id)
        await self._world.settle()
        return pressed

    async def deal(self, game, people=2, **options):
        await self.command(f"{game} new", **options)
        for user_id in self.people[1:people]:
            await self.press(user_id, self.lasting()[-1], "join")
        await self.press(self.ann, self.lasting()[-1], "start")

    async def open_panel(self, user_id):
        return await self.press(user_id, self.lasting()[-1], "hand")

    async def move(self, user_id, find=None):
        """Tap through to a move on their panel, or on the message that `find` gives."""
        tapped = []
        while not tapped or not tapped[-1].startswith("move:"):
            message = find() if find else self.panel(user_id)
            tapped.append(self._world.chance.choice([s for s in steps(message) if s not in tapped]))
            await self._discord.press(user_id, message, tapped[-1])
            await self._world.settle()
