"""Lengths of time, in seconds."""

MINUTE, HOUR, DAY, WEEK = 60, 3600, 86_400, 604_800
