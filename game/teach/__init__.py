"""Keeps a released command working. The words are in `game.text`, and the lessons in `game.learn`."""
