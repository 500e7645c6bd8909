"""The calls that people can see."""


def pings(club):
    """The calls in the channel."""
    return [m for m in club.channel.history() if m.content.startswith("<@")]


def dms(person, words):
    history = person.user.dm_channel.history()
    return [m for m in history if words in m.content and not m.flags.ephemeral]


def times_sent(club, words):
    """How many messages with these words were ever sent, deleted since or not."""
    return sum(
        request.method == "POST"
        and request.path.endswith("/messages")
        and words in (request.json or {}).get("content", "")
        for request in club.env.http_requests
    )


def close_dms(club, person):
    path = f"/channels/{person.user.dm_channel.id}/messages"
    club.env.inject_error("POST", path, status=403, code=50007, times=None)
