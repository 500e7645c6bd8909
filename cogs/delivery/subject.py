"""What the publisher needs of a subject: a table, tournament or search that has messages."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from cogs.core.connection.requests import Fault
from cogs.delivery.limiter import Urgency
from data.delivery.posts import Key, Post, PostKind
from data.storage.database import Transaction

SHUT_OUT = (Fault.NO_ACCESS, Fault.NO_PERMISSION)


class Versioned(Protocol):
    """A subject's stored state."""

    @property
    def id(self) -> int: ...
    @property
    def version(self) -> int: ...
    @property
    def changed_at(self) -> float: ...
    @property
    def guild_id(self) -> int | None: ...
    @property
    def is_open(self) -> bool: ...


class Plan(NamedTuple):
    show: list[Post]  # missing or stale, the most urgent first
    delete: list[Post]
    is_final: bool = True  # if not, another sync is due however this one goes


class Skip(Exception):
    """Raised by `Subject.show` to leave a message as it is for now."""


@dataclass
class DeliveryResult:
    """How one message's requests went."""

    asked: Post | None = None  # to be shown
    shown: Post | None = None  # as it is to be stored
    deleting: Post | None = None  # its deletion was requested, whatever came of that
    gone: Post | None = None  # its row is to be deleted
    fault: Fault | None = None

    @property
    def is_public(self) -> bool:
        """It concerns the subject's public message."""
        return self.asked is not None and self.asked.kind is PostKind.TABLE

    @property
    def is_repeatable(self) -> bool:
        """An edit or a deletion that went well. If it were forgotten, it would just be repeated."""
        if self.asked is None or self.shown is None:
            return self.fault is None
        was_there = self.asked.message_id is not None
        return self.fault is None and was_there and self.asked.message_id == self.shown.message_id

    @property
    def needs_retry(self) -> bool:
        return self.fault is not None and (self.fault.is_temporary or self.fault is Fault.ARCHIVED)


@dataclass
class SyncProgress:
    """The state of one sync, which the publisher shares with the subject."""

    in_flight: set[Key]  # the subject's messages that this or an earlier sync is working on
    asked_again: bool = False  # another sync was requested meanwhile
    incomplete: bool = False  # some message is, or was, left to a slow request

    @property
    def may_be_stale(self) -> bool:
        """The subject may have changed since it was loaded."""
        return self.asked_again or self.incomplete


class Subject(Protocol):
    """Loaded afresh for each sync."""

    @property
    def record(self) -> Versioned: ...

    async def plan(self) -> Plan | None:
        """None if there is nothing to show, and nothing to store."""

    def urgency(self, post: Post) -> Urgency: ...

    async def show(self, post: Post) -> Post | None:
        """Have the courier deliver one message. None if it is no longer to be kept current."""

    async def may_delete(self, post: Post) -> bool:
        """False to put the deletion off until a retry."""

    async def sync_again_at(self, tx: Transaction, time: float | None) -> bool:
        """Store when this version next needs a sync, if ever. False if there is a newer one."""

    async def before_retry(
        self, tx: Transaction, outcomes: Sequence[DeliveryResult], at: float
    ) -> None:
        """In the transaction that schedules the retry."""

    async def after_delivery(self, outcomes: Sequence[DeliveryResult]) -> bool:
        """Act on the outcomes, once they are stored. True if that changed the subject."""


# Returns None for an id that is not of its kind.
Loader = Callable[[int, SyncProgress], Awaitable[Subject | None]]
