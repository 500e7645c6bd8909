"""A button that could never work stops the bot at its start."""

import pytest

from cogs.core.routing import ButtonRouter, Feature, pressed


class Twice(Feature):
    @pressed("go")
    async def one(self, reply): ...

    @pressed("go")
    async def other(self, reply): ...


class Fractional(Feature):
    @pressed("go")
    async def go(self, reply, share: float): ...


class Unannotated(Feature):
    @pressed("go")
    async def go(self, reply, table_id): ...


class KeywordOnly(Feature):
    @pressed("go")
    async def go(self, reply, *, table_id: int): ...


@pytest.mark.parametrize(
    ("cog", "cause"),
    [
        (Twice, "Twice.one and Twice.other both handle 'go'"),
        (Fractional, "share must be"),
        (Unannotated, "table_id must be"),
        (KeywordOnly, "table_id must be"),
    ],
)
async def test_the_router_refuses_a_handler_that_no_press_could_reach(club, cog, cause):
    with pytest.raises(ValueError, match=cause):
        ButtonRouter().add(cog(club.bot))
