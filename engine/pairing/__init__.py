"""The tournament formats, as pure functions of a `Contest`. Start at `formats.py`."""
