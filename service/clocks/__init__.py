"""Time: paces, deadlines, and giving back what an outage took."""
