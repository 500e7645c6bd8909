"""Keeping Discord's messages in step with the stored tables."""
