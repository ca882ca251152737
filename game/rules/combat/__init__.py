"""Reach, attacks and the harm that they do."""
