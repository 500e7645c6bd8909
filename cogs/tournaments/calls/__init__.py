"""The call before a set start, its check-in and its Discord event."""
