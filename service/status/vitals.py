"""What one process counts about itself since it started. Nothing here names anyone."""

from bisect import bisect_left
from collections import deque
from dataclasses import dataclass, field

ANSWER_BOUNDS = (0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 1.5, 2.0, 3.0)  # seconds; Discord allows 3
LATE_DEADLINE = 5.0
_RECENT_ANSWERS = 1000


@dataclass
class AnswerTimes:
    counts: list[int] = field(default_factory=lambda: [0] * (len(ANSWER_BOUNDS) + 1))
    total: float = 0.0
    recent: deque[float] = field(default_factory=lambda: deque(maxlen=_RECENT_ANSWERS))

    def add(self, seconds: float) -> None:
        self.counts[bisect_left(ANSWER_BOUNDS, seconds)] += 1
        self.total += seconds
        self.recent.append(seconds)

    def recent_quantile(self, share: float) -> float | None:
        ordered = sorted(self.recent)
        return ordered[min(int(share * len(ordered)), len(ordered) - 1)] if ordered else None


@dataclass
class Vitals:
    answers: AnswerTimes = field(default_factory=AnswerTimes)
    moves: int = 0
    late_deadlines: int = 0
    rate_limited: int = 0  # Discord's answers of 429
    discord_failures: int = 0  # its answers of 5xx, and requests that got none
    errors: int = 0  # logged as such
