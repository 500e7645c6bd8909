"""The scheduler's queue of announcements."""
