"""/play, challenges and alerts."""
