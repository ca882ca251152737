"""A scenario or lesson, with all that it needs, as one file."""
