"""Playing events back, one at a time, with motion and sound."""
