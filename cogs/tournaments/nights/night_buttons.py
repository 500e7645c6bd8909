"""What a game night's organiser presses, in its server or under a note by DM."""

from dataclasses import dataclass

from cogs.core.message import Screen
from cogs.core.permissions import manages_events, server_wide
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.tables import access
from cogs.tables.new_table import check_venue
from cogs.tournaments.nights import night_screens as screens
from cogs.tournaments.nights.night_keeper import NightKeeper
from cogs.tournaments.presenter import TournamentPresenter
from data.servers import server_settings
from data.tournaments import recurrences
from data.tournaments.model import Tournament
from data.tournaments.recurrences import Recurrence, Rest, Status
from engine.errors import Refusal
from service.tournaments import recurring
from service.tournaments.organising import Organiser
from service.tournaments.recurring import GameNights


@dataclass(eq=False)
class NightButtons(Feature):
    nights: GameNights
    keeper: NightKeeper
    presenter: TournamentPresenter

    async def offer(self, reply: Reply, shown: Tournament | None) -> bool:
        """For `/tournament show`: their game nights that have no `Manage` within reach."""
        db, found = self.nights.db, []
        for each in await recurrences.in_guild(db, reply.guild_id or 0):
            if not recurring.may_manage(each, _who(reply, each)) or _is_hidden(reply, each):
                continue
            is_shown = shown is not None and shown.recurrence_id == each.id
            is_elsewhere = is_shown and each.channel_id != reply.interaction.channel_id
            is_resting = each.status is Status.RESTING
            if is_elsewhere or is_resting or not await recurrences.open_night_ids(db, each.id):
                found.append(each)
        if len(found) == 1:
            await reply.send(await self._screen(reply, found[0]))
        elif found:
            await reply.send(screens.list_screen(found, reply.words))
        return bool(found)

    @pressed("night-manage")
    async def manage(self, reply: Reply, recurrence_id: int) -> None:
        recurrence, _ = await self._own(reply, recurrence_id)
        await reply.show(await self._screen(reply, recurrence))

    @pressed("night-skip")
    async def ask_before_skipping(self, reply: Reply, recurrence_id: int, start: int) -> None:
        recurrence, _ = await self._own(reply, recurrence_id)
        await reply.show(screens.skip_question(recurrence, reply.words, start))

    @pressed("night-skip-now")
    async def skip(self, reply: Reply, recurrence_id: int, start: int) -> None:
        recurrence = await self.nights.skip(*await self._own(reply, recurrence_id), start)
        self.keeper.show(recurrence.night_id)
        await self._done(reply, recurrence, "night-skipped")

    @pressed("night-stop")
    async def ask_before_stopping(self, reply: Reply, recurrence_id: int) -> None:
        recurrence, _ = await self._own(reply, recurrence_id)
        await reply.show(screens.stop_question(recurrence, reply.words))

    @pressed("night-stop-now")
    async def stop(self, reply: Reply, recurrence_id: int) -> None:
        _, who = await self._own(reply, recurrence_id)
        await self.nights.stop(recurrence_id, who)
        await reply.show(Screen(reply.words("night-is-stopped")))

    @pressed("night-every")
    async def choose_rhythm(self, reply: Reply, recurrence_id: int, every: str) -> None:
        _, who = await self._own(reply, recurrence_id)
        await self._done(reply, await self.nights.set_rhythm(recurrence_id, who, every))

    @pressed("night-zone")
    async def take_the_servers_zone(self, reply: Reply, recurrence_id: int) -> None:
        recurrence, who = await self._own(reply, recurrence_id)
        zone = await self._server_zone(recurrence) or recurrence.zone
        await self._done(reply, await self.nights.set_zone(recurrence_id, who, zone))

    @pressed("night-move")
    async def move_every_night(self, reply: Reply, tournament_id: int) -> None:
        night = await self.presenter.find(reply, tournament_id)
        _, who = await self._own(reply, night.recurrence_id or 0)
        await self._done(reply, await self.nights.follow(night, who))

    @pressed("night-wake")
    async def wake(self, reply: Reply, recurrence_id: int) -> None:
        recurrence, who = await self._own(reply, recurrence_id)
        trouble = await self.keeper.trouble(recurrence)
        if trouble not in (None, Rest.BARRED):
            await reply.note(reply.words(f"night-rests-{trouble}"))
            return
        await self._done(reply, await self._wake(recurrence, who), "night-woken")

    @pressed("night-here")
    async def move_here(self, reply: Reply, recurrence_id: int) -> None:
        recurrence, who = await self._own(reply, recurrence_id)
        if reply.guild_id != recurrence.guild_id:
            raise Refusal("tournament-needs-server")
        db = self.nights.db
        await check_venue(db, reply, await server_settings.load(db, reply.guild_id))
        # Looked for first: a sign-up that opens after the move posts itself.
        had_sign_up = await self.nights.sign_up(recurrence) is not None
        recurrence = await self._wake(recurrence, who, reply.interaction.channel_id)
        sign_up = await self.nights.move_sign_up(recurrence) if had_sign_up else None
        await self._done(reply, recurrence, "night-moved-here")
        if sign_up is not None:
            await self.presenter.post(reply, sign_up)

    async def _wake(
        self, recurrence: Recurrence, who: Organiser, channel_id: int | None = None
    ) -> Recurrence:
        takes_over = await self.keeper.has_lost_organiser(recurrence)
        return await self.nights.wake(recurrence, who, channel_id, takes_over=takes_over)

    async def _own(self, reply: Reply, recurrence_id: int) -> tuple[Recurrence, Organiser]:
        """A note by DM outlasts its reader's membership."""
        found = await recurrences.load(self.nights.db, recurrence_id)
        who = _who(reply, found)
        recurrence = recurring.checked(found, who)
        is_outside = reply.guild_id != recurrence.guild_id
        if is_outside and await self.keeper.courier.has_left(recurrence.guild_id, who.user_id):
            raise Refusal("tournament-organiser-only")
        return recurrence, who

    async def _done(self, reply: Reply, recurrence: Recurrence, key: str = "night-changed") -> None:
        await reply.show(await self._screen(reply, recurrence, reply.words(key)))

    async def _screen(
        self, reply: Reply, recurrence: Recurrence, done: str | None = None
    ) -> Screen:
        is_inside = reply.guild_id == recurrence.guild_id
        return screens.night_screen(
            recurrence,
            reply.words,
            await self.nights.upcoming(recurrence),
            may_move=is_inside and reply.interaction.channel_id != recurrence.channel_id,
            server_zone=await self._server_zone(recurrence),
            done=done,
        )

    async def _server_zone(self, recurrence: Recurrence) -> str | None:
        return (await server_settings.load(self.nights.db, recurrence.guild_id)).known_zone


def _is_hidden(reply: Reply, recurrence: Recurrence) -> bool:
    """Like its nights, it is as private as its channel. A deleted channel hides nothing."""
    interaction, channel_id = reply.interaction, recurrence.channel_id
    if reply.user_id == recurrence.organiser_id or not interaction.client.get_channel(channel_id):
        return False
    return not access.is_open_to(interaction, channel_id)


def _who(reply: Reply, recurrence: Recurrence | None) -> Organiser:
    """A permission counts only in the game night's own server."""
    is_here = recurrence is not None and reply.guild_id == recurrence.guild_id
    return Organiser(reply.user_id, is_here and manages_events(server_wide(reply.interaction)))
