from tests.cogs.matchmaking.conftest import far  # noqa: F401
