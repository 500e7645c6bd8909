"""The line to Discord: starting sessions, requests, their errors, and outages."""
