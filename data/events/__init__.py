"""Tournaments and series: their model and queries."""
