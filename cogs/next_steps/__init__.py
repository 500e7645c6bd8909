"""The buttons that keep a refusal, a page or a closed table from being a dead end."""
