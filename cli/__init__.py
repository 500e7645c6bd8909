"""The command line. Each command is a module with `add_arguments` and `run`."""

import moved_names

__version__ = "1.0.0"

moved_names.install()
