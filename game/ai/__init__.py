"""Computer players: a side's view in, commands out."""
