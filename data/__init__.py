"""The store, its migrations, and the catalogue of everything that players read."""

import moved_names

moved_names.install()
