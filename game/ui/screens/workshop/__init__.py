"""Building characters, buying squads and deploying them."""
