"""SQLite and PostgreSQL: drivers, the schema, and copying between them."""
