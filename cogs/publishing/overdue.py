"""Requests that we have stopped waiting for. discord.py sits out a 429, however long it lasts."""

import asyncio
from collections import Counter
from collections.abc import Hashable
from typing import Any

from service.clocks.reach import Line

# More would all leave at once when the wait ends.
MOST_ON_A_ROUTE = 3
MOST_IN_AN_OUTAGE = 40


class Overdue:
    def __init__(self, api: Line | None) -> None:
        self._api = api
        self._by_route: Counter[Hashable] = Counter()

    def add(self, request: asyncio.Future[Any], route: Hashable) -> None:
        self._by_route[route] += 1
        request.add_done_callback(lambda _: self._ended(route))

    def holds_back(self, route: Hashable) -> bool:
        """While Discord answers at all, only a route's own requests count. None is any other."""
        if route is not None and self._by_route[route] >= MOST_ON_A_ROUTE:
            return True
        is_down = self._api is not None and self._api.lost > 0
        return is_down and self._by_route.total() >= MOST_IN_AN_OUTAGE

    def _ended(self, route: Hashable) -> None:
        self._by_route[route] -= 1
        if not self._by_route[route]:
            del self._by_route[route]
