"""Playing a match or watching a replay, and the menus over them."""
