"""Discord's rules for archived threads, which simcord lacks."""

from typing import Any

from cli.simulator.internals import EPHEMERAL_FLAG, Backend, Message, errors


class ArchivingBackend(Backend):
    def require_permissions(
        self, guild_id: int | None, user_id: int, channel_id: int | None, *names: str
    ) -> None:
        """simcord asks for Manage Channels to edit or delete a thread."""
        if channel_id is not None and names == ("manage_channels",):
            channel = self.get_channel(channel_id)
            if (thread := channel.thread_metadata) is not None:
                if self.http_requests and self.http_requests[-1].method == "DELETE":
                    names = ("manage_threads",)
                elif thread.archived and not thread.locked:  # it can only be reopened
                    names = ("send_messages",)
                else:
                    names = () if channel.owner_id == user_id else ("manage_threads",)
        super().require_permissions(guild_id, user_id, channel_id, *names)

    def commit_message(self, message: Message, *, broadcast: bool = True) -> Message:
        channel_id, is_public = message.channel_id, not message.flags & EPHEMERAL_FLAG
        thread = self.get_channel(channel_id).thread_metadata
        if thread is not None and thread.archived and not thread.locked and is_public:
            self.edit_channel(channel_id, {}, thread_metadata={"archived": False})
        return super().commit_message(message, broadcast=broadcast)

    def edit_message(self, channel_id: int, message_id: int, fields: dict[str, Any]) -> Message:
        thread = self.get_channel(channel_id).thread_metadata
        if thread is not None and thread.archived:
            raise errors.BackendError(400, 50083, "Thread is archived")
        return super().edit_message(channel_id, message_id, fields)
