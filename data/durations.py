"""Lengths of time, in seconds unless the name says otherwise."""

MINUTE, HOUR, DAY, WEEK = 60, 3600, 86_400, 604_800
MINUTES_A_DAY = DAY // MINUTE
