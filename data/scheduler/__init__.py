"""Work that waits in the database until it is due."""
