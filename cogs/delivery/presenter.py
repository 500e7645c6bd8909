"""Answering an interaction with a message that the publisher then keeps current.

The answer carries the update wherever it can, since that is the fastest way and costs nothing of
the rate limit. The publisher updates the subject's other messages.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cogs.core.connection.requests import DISCORD_ERRORS, is_outage
from cogs.core.message import Screen
from cogs.core.reply import Reply, Sent
from cogs.delivery.publisher import Publisher
from data.delivery.panels import TOKEN_LIFE
from data.delivery.posts import Post


class Presenter:
    """Each `post` says what the screen shows. Its message and token come from the answer."""

    def __init__(self, publisher: Publisher, now: Callable[[], float]) -> None:
        self._publisher, self._now = publisher, now

    async def update(self, reply: Reply, post: Post, screen: Screen) -> None:
        """Edit the pressed message, which becomes the live one."""
        message = reply.interaction.message
        assert message is not None
        async with self._publisher.editing(self._answered(reply, post, Sent(message.id))):
            await reply.update(screen)

    async def adopt(self, reply: Reply, post: Post, sent: Sent, *, tidy: bool = True) -> None:
        """Keep a new message current. `tidy` deletes the one that it replaces."""
        await self._publisher.adopt(self._answered(reply, post, sent), tidy=tidy)

    @contextmanager
    def posting(self, reply: Reply, post: Post) -> Iterator[None]:
        """Around a public answer. If Discord leaves its fate unknown, it is looked for later."""
        is_first = not reply.interaction.response.is_done()
        try:
            yield
        except DISCORD_ERRORS as error:
            if is_first and is_outage(error):
                unfound = self._answered(reply, post, Sent(0))
                self._publisher.look_for_answer(unfound, reply.interaction.id)
            raise

    def _answered(self, reply: Reply, post: Post, sent: Sent) -> Post:
        return post._replace(
            message_id=sent.message_id,
            followup=sent.followup,
            token=reply.interaction.token,
            token_until=self._now() + TOKEN_LIFE,
        )
