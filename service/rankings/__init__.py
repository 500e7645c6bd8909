"""Keeping people who left a server off its boards."""
