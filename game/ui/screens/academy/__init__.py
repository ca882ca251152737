"""The Academy: the list of lessons, and the screen on which one is played."""
