"""Frozen values: the board, sheets, units, the battle, and the events that change it."""
