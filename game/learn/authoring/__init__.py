"""Making a lesson at the sandbox table."""
