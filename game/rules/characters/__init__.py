"""Characters between battles: building, prices, awards and advancement."""
