"""Positions with one clearly best answer: finding them, proving them, and playing them."""
