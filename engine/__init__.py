"""The rules of both games. Nothing here knows of Discord, SQL, files or clocks."""
