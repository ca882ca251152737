"""Builds a folder that runs the game with no Python installed: `python -m standalone`."""
