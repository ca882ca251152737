"""What a squad costs under each rulebook. tests/bench/prices.py measures how fair that is."""

MAX_SQUAD = 6
