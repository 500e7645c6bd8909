"""The rules of both games. Nothing here knows of Discord, SQL, files or clocks."""

import moved_names

moved_names.install()
