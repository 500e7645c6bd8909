"""The connection to Discord: starting, errors and outages."""
