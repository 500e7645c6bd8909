"""Daily chores, as queues of the timekeeper."""
