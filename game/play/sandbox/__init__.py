"""A free table: positions that are edited by hand as well as played."""
