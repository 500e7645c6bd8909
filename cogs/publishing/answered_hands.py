"""Hands and pads that an answer has just edited, while the database is yet to hear of it."""

from data.game_tables import posts
from data.game_tables.posts import Place, Post
from data.storage.database import Reader


class AnsweredHands(dict[Place, Post]):
    """Each has the revision of the stored post that it is about to replace."""

    async def posts_of(self, reader: Reader, table_id: int) -> list[Post]:
        """A table's posts as they are about to be, so that such a hand is not drawn again."""
        # Looked up first: one that is stored during the read may be missing from its rows.
        coming = {
            (place, post.revision): post._replace(revision=post.revision + 1)
            for place, post in self.items()
            if post.table_id == table_id
        }
        stored = await posts.of_table(reader, table_id)
        return [coming.get((post.place, post.revision), post) for post in stored]
