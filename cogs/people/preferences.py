"""/preferences: a player's own settings."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from discord import ButtonStyle

from cogs.core.buttons import button_id, switch_button
from cogs.core.languages import language_menu, read_language
from cogs.core.message import Button, Menu, Option, Screen, in_rows, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed, slash
from cogs.delivery.courier import Courier
from cogs.delivery.publisher import Publisher
from cogs.games.registry import SCREENS
from cogs.matchmaking.alerts import set_alerts
from cogs.tables.presenter import TablePresenter
from cogs.tables.screens.viewing import table_link
from data.matchmaking import alerts
from data.puzzles import reminders
from data.storage.database import Database
from data.tables import table_queries
from engine.errors import Refusal
from service.people import preference_changes
from service.tables.table_changes import Tables

SWITCHES = ("hand_by_dm", "pictures", "high_contrast", "notify", "on_boards", "auto_draw")


@dataclass(eq=False)
class PlayerPreferences(Feature):
    courier: Courier
    db: Database
    tables: Tables
    presenter: TablePresenter
    publisher: Publisher

    @slash("preferences")
    async def preferences(self, reply: Reply) -> None:
        await reply.send(await self._screen(reply))

    @pressed("menu-preferences")
    async def open_from_menu(self, reply: Reply) -> None:
        await reply.send(await self._screen(reply))

    @pressed("prefer")
    async def switch(self, reply: Reply, name: str, on: int) -> None:
        if name not in SWITCHES:
            raise Refusal("button-unknown")
        await self._save(reply, name, **{name: bool(on)})

    @pressed("prefer-alerts")
    async def switch_alerts(self, reply: Reply, on: int) -> None:
        await set_alerts(self.db, self.courier, reply, bool(on))
        await reply.show(await self._screen(reply, "alerts"))

    @pressed("prefer-reminder")
    async def switch_reminder(self, reply: Reply, on: int) -> None:
        if on:
            locale = reply.player.locale
            await preference_changes.start_streak_reminders(self.tables, reply.user_id, locale)
        else:
            await reminders.stop(self.db, reply.user_id)
        await reply.show(await self._screen(reply, "reminder"))

    @pressed("prefer-explain")
    async def explain(self, reply: Reply) -> None:
        words = reply.words
        summaries = ("- " + words(f"prefer-{name}-summary") for name in _switch_names(reply))
        back = Button(words("button-back"), button_id("prefer-back"))
        await reply.show(Screen(lines(words("prefer-title"), *summaries), [[back]]))

    @pressed("prefer-back")
    async def back(self, reply: Reply) -> None:
        await reply.show(await self._screen(reply))

    @pressed("prefer-order")
    async def order(self, reply: Reply, order: str) -> None:
        if order not in _orders():
            raise Refusal("button-unknown")
        await self._save(reply, hand_order=order)

    @pressed("prefer-language")
    async def language(self, reply: Reply, language: str) -> None:
        await self._save(reply, language=read_language(language))

    @pressed("no-dms")
    async def no_dms(self, reply: Reply, table_id: int) -> None:
        """The DM is about to be deleted, so the answer is a message of its own."""
        async with self.presenter.pressed_table(reply, table_id) as table:
            await self._store(reply, hand_by_dm=False)
            text = reply.words("prefer-dms-ended", link=table_link(table))
            hand = Button(
                reply.words("button-hand"), button_id("hand", table.id), ButtonStyle.primary
            )
            await reply.send(Screen(text, [[hand]]))
            await self._redraw_hands(reply)

    async def _screen(self, reply: Reply, switched: str | None = None) -> Screen:
        stored_apart = {
            "reminder": await reminders.is_on(self.db, reply.user_id),
            "alerts": await alerts.is_wished(self.db, reply.guild_id, reply.user_id),
        }
        return _screen(reply, stored_apart, switched)

    async def _save(self, reply: Reply, switched: str | None = None, **changes: Any) -> None:
        await self._store(reply, **changes)
        await reply.show(await self._screen(reply, switched))
        await self._redraw_hands(reply)

    async def _store(self, reply: Reply, **changes: Any) -> None:
        reply.preferences = await preference_changes.change(
            self.tables, reply.user_id, reply.preferences, **changes
        )

    async def _redraw_hands(self, reply: Reply) -> None:
        for table in await table_queries.of_player(self.db, reply.user_id):
            await self.publisher.redraw(table.id, reply.user_id)


def _orders() -> list[str]:
    return list(dict.fromkeys(order for game in SCREENS.values() for order in game.hand_orders))


def _switch_names(reply: Reply) -> list[str]:
    """Alerts belong to a server."""
    return [*SWITCHES, "reminder", *(["alerts"] if reply.guild_id is not None else [])]


def _screen(reply: Reply, stored_apart: Mapping[str, bool], switched: str | None) -> Screen:
    """It explains only the setting that was just `switched`, so that all controls fit a phone."""
    words, chosen = reply.words, reply.preferences
    buttons = [
        switch_button(words, f"prefer-{name}", stored_apart[name], f"prefer-{name}")
        if name in stored_apart
        else switch_button(words, f"prefer-{name}", getattr(chosen, name), "prefer", name)
        for name in _switch_names(reply)
    ]
    buttons.append(Button(words("button-prefer-explain"), button_id("prefer-explain")))
    orders = [
        Option(words(f"order-{each}"), each, None, each == chosen.hand_order) for each in _orders()
    ]
    automatic = words("prefer-language-auto")
    note = words(f"prefer-{switched}-summary" if switched else "prefer-tap")
    return Screen(
        lines(words("prefer-title"), f"-# {note}"),
        [
            *in_rows(buttons, 4),
            [Menu(words("menu-order"), button_id("prefer-order"), orders)],
            [language_menu(button_id("prefer-language"), automatic, chosen.language)],
        ],
    )
