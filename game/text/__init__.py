"""The words that explain events, refusals and rules."""
