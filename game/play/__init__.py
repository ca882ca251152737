"""A running match, and what is kept of it."""
