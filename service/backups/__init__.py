"""Daily backups, deleting old copies, and what a restore must put right."""
