"""When a server's daily post goes out. A date is the server's own, in days since 1970."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from data.servers.server_settings import ServerSettings

_FIRST_DATE = date(1970, 1, 1)
# A post at 23:00 may slip past midnight: by a short outage, or because clocks skip that hour.
_SLIP = 3600.0


def zone_named(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except ZoneInfoNotFoundError:  # the database came from a machine with newer zones
        return UTC


class PostingTime(NamedTuple):
    zone: tzinfo
    hour: int

    @classmethod
    def of(cls, settings: ServerSettings) -> Self:
        return cls(zone_named(settings.time_zone), settings.post_hour)

    def date_at(self, now: float) -> int:
        return (datetime.fromtimestamp(now, self.zone).date() - _FIRST_DATE).days

    def on(self, day: int) -> float:
        """An hour that the clocks repeat counts once. One that they skip comes an hour later."""
        return datetime.combine(
            _FIRST_DATE + timedelta(day), time(self.hour), self.zone
        ).timestamp()

    def date_served_at(self, now: float) -> int:
        """The date whose post one that goes out now would be."""
        today = self.date_at(now)
        return today - 1 if now < self.on(today - 1) + _SLIP else today

    def first_date(self, now: float, owed_at: float | None, posted_at: float | None) -> int:
        """After a change of settings. If today's post is still owed, a past hour means now."""
        today = self.date_at(now)
        is_owed = owed_at is not None and self.date_at(owed_at) <= today
        first = today if is_owed or self.on(today) > now else today + 1
        return first if posted_at is None else max(first, self.date_at(posted_at) + 1)
