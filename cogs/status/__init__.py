"""/status, and the metrics."""
