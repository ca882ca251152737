"""The code that makes the game's art and sound. `python -m assets.generator` rebuilds it."""
