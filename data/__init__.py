"""The store, its migrations, and the catalogue of everything that players read."""
