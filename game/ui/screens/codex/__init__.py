"""The codex on screen, its live diagrams, and the tips that lead to it."""
