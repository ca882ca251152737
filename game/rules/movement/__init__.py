"""Getting about: on foot, on skates, on wheels and aboard something."""
