"""The Academy: the list of lessons, and the table at which one is played."""
