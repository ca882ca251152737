"""The sandbox: a table for a teacher at a projector."""
