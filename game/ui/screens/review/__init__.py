"""Going over a battle: the graph of chances, and its turning points."""
