"""Answers a command or a press with a search's message."""

from collections.abc import Callable

from cogs.core.connection.requests import DISCORD_ERRORS
from cogs.core.reply import Reply, Sent
from cogs.delivery.courier import Courier
from cogs.delivery.presenter import Presenter
from cogs.delivery.publisher import Publisher
from cogs.matchmaking import screens
from cogs.matchmaking.sight import Sight
from cogs.matchmaking.subject import has_message
from data.delivery import posts
from data.delivery.panels import TOKEN_LIFE
from data.delivery.posts import Post, PostKind
from data.matchmaking import searches
from data.matchmaking.searches import Search
from data.storage.database import Database, Reader
from service.matchmaking.queue import SearchQueue


class SearchPresenter:
    def __init__(
        self,
        db: Database,
        now: Callable[[], float],
        queue: SearchQueue,
        publisher: Publisher,
        presenter: Presenter,
    ) -> None:
        self._db, self._now, self._queue = db, now, queue
        self._publisher, self._presenter = publisher, presenter

    async def answer(self, reply: Reply, search: Search) -> None:
        """The answer becomes the search's one live message."""
        token, until = reply.interaction.token, self._now() + TOKEN_LIFE
        post = Post(search.ticket, PostKind.SEARCH, token=token, token_until=until)
        if not has_message(await _stored(self._db, search), self._now()):
            await self._publisher.adopt(post, tidy=False)  # so that it is found even after a crash
        shown = search._replace(token_until=until)
        sight = Sight(reply.interaction.client, self._publisher.courier, reply.interaction.user)
        screen = await screens.search_screen(self._db, sight, shown, reply.words, self._now())
        current, pressed = post._replace(version=search.version), reply.interaction.message
        try:
            if pressed is not None and pressed.flags.ephemeral:
                await self._presenter.update(reply, current, screen)
            else:
                await self._presenter.adopt(reply, current, await reply.send(screen))
        except DISCORD_ERRORS:
            if (found := await self._publisher.courier.find_private_answer(token)) is None:
                raise
            await self._presenter.adopt(reply, post, Sent(found))
        if await self._queue.note(search, told=True, token_until=until):
            self._publisher.show(search.ticket)  # it may have changed meanwhile

    async def answered_with_table(self, search: Search, message_id: int | None) -> None:
        """Deletes the search's message, unless it is the one that now shows the table."""
        await self._queue.note(search, told=True)
        if (shown_in := (await _stored(self._db, search)).message_id) is not None:
            blank = Post(search.ticket, PostKind.SEARCH)
            await self._publisher.adopt(blank, tidy=shown_in != message_id)
            self._publisher.show(search.ticket)  # to delete its public message


async def remove_search_message(db: Database, courier: Courier, user_id: int) -> None:
    """Call it before erasing a player's search, after which its messages would go stale."""
    if search := await searches.of_player(db, user_id):
        for post in await posts.of_subject(db, search.ticket):
            if search.is_queued or post.kind is not PostKind.SEARCH:
                await courier.delete(post)


async def _stored(db: Reader, search: Search) -> Post:
    blank = Post(search.ticket, PostKind.SEARCH)
    return await posts.stored(db, blank) or blank
