"""Sparkgrid: a turn-based tactics game of transforming robots."""

import os

# pygame and pytmx both print a banner on import, which would spoil `--json` output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
