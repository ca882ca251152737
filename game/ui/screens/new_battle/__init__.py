"""Setting up a battle: its map, sides, rules and deployment."""
