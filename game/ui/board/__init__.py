"""The view of the board."""
