"""The battle screen, the replay viewer, and the parts that they share."""
