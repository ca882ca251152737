"""Making a scenario at the sandbox table: its draft, its problems, its file and its balance."""
