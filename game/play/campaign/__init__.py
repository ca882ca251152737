"""The campaign: its story, a player's progress through it, and the files that keep that."""
