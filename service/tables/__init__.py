"""What players and clocks do to a table. Every change goes through `table_changes.py`."""
