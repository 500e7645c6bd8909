"""A view goes in; a picture or text comes out."""

import moved_names

moved_names.install()
