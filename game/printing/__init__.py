"""Maps, unit cards, rules and worksheets as PDF pages, for play at a real table."""
