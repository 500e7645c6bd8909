"""SQLite and PostgreSQL: drivers, the schema, backups and copies."""
