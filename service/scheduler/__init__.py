"""One timer for all work that is due, and giving back time lost to outages."""
