"""The rules of Discord's scheduled events that simcord leaves out."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

import discord

from cli.simulator.internals import Backend, errors

_STEPS = {(1, 2), (2, 3), (1, 4)}  # scheduled, active, completed, cancelled


class StrictScheduledEvents(Backend):
    def create_scheduled_event(self, guild_id: int, **fields: Any) -> Any:
        granted = discord.Permissions(self.compute_permissions(guild_id, self.bot_user.id))
        if not granted.create_events:
            raise errors.missing_permissions()
        self._check_start(fields["scheduled_start_time"])
        return super().create_scheduled_event(guild_id, **fields)

    def edit_scheduled_event(self, guild_id: int, event_id: int, changes: Mapping[str, Any]) -> Any:
        status = self.get_scheduled_event(guild_id, event_id).status
        if status > 2:
            raise errors.BackendError(400, 180000, "Cannot update a finished event")
        if "status" in changes and (status, changes["status"]) not in _STEPS:
            raise errors.invalid_form_body("status cannot take that step")
        if "scheduled_start_time" in changes:
            self._check_start(changes["scheduled_start_time"])
        return super().edit_scheduled_event(guild_id, event_id, changes)

    def _check_start(self, time: str) -> None:
        if datetime.fromisoformat(time) <= datetime.fromisoformat(self.now_iso()):
            raise errors.invalid_form_body("scheduled_start_time is in the past")
