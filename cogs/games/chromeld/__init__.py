"""Chromeld on Discord."""
