"""The list of puzzles, and playing one."""
