"""The title screen, and the pages for settings, saves and replays."""
