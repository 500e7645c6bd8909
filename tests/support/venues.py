"""Kinds of channel and server that the simulator lacks, or is too kind about."""

from simcord import ChannelHandle

from cli.simulator.internals import serializers

TEXT, VOICE, NEWS, STAGE, FORUM, MEDIA = 0, 2, 5, 13, 15, 16
NEWS_THREAD, PUBLIC_THREAD, PRIVATE_THREAD = THREAD_TYPES = (10, 11, 12)


def alter_events(club, monkeypatch, alter):
    """`alter` may change each gateway event's payload, or return False to withhold it."""
    emit = club.env.backend.emit

    def altered(event, payload, *rest, **more):
        if alter(event, payload) is not False:
            emit(event, payload, *rest, **more)

    monkeypatch.setattr(club.env.backend, "emit", altered)


async def new_channel(club, kind):
    channel = club.env.backend.create_channel(club.guild.id, "place", type=kind)
    await club.env.settle()
    return ChannelHandle(club.env, club.guild, channel)


async def new_thread(club, parent, kind=PUBLIC_THREAD):
    """Ann's, with Ben in it. Discord tells the bot nothing of a private one, and keeps it out."""
    backend, private = club.env.backend, kind == PRIVATE_THREAD
    thread = backend.create_thread(parent.id, "ours", club.ann.id, type=kind, broadcast=not private)
    thread.thread_members[club.ben.id] = backend.now_iso()
    if private:
        _keep_out(club, thread)
    await club.env.settle()
    return ChannelHandle(club.env, club.guild, thread)


def _keep_out(club, thread):
    club.env.inject_error("*", f"/channels/{thread.id}*", status=403, code=50001, times=None)


async def let_bot_in(club, thread):
    backend = club.env.backend
    backend.faults[:] = [fault for fault in backend.faults if str(thread.id) not in fault["path"]]
    stored = backend.add_thread_member(thread.id, backend.bot_user.id)
    backend.emit("THREAD_CREATE", dict(serializers.thread_payload(backend, stored)))
    await club.env.settle()


async def put_bot_out(club, thread):
    _keep_out(club, thread)
    club.env.backend.remove_thread_member(thread.id, club.env.backend.bot_user.id)
    await club.env.settle()


async def set_thread(club, thread, **metadata):
    club.env.backend.edit_channel(thread.id, {}, thread_metadata=metadata)
    await club.env.settle()


async def make_community(club):
    backend = club.env.backend
    payload = serializers.guild_create_payload(backend, backend.get_guild(club.guild.id))
    backend.emit("GUILD_UPDATE", {**payload, "features": ["COMMUNITY"]})
    await club.env.settle()
