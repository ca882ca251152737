"""The window: screens, the board view, widgets, animation and sound."""
