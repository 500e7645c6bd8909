"""The queue of /play, and who wants alerts."""
