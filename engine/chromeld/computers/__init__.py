"""Chromeld's computer players."""
