"""Tournaments as people see them: commands, the one message, and a thread for each table."""
