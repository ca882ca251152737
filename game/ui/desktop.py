"""Starting SDL's video, and whether there is anywhere to put a window."""

import os

import pygame

# With no display, SDL quietly falls back on one of these.
_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")


def start_video() -> None:
    """SDL reads its hints only the first time, so nothing else may start video."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows leaves out its list of candidates
    pygame.display.init()
    pygame.display.set_allow_screensaver(True)


def has_display() -> bool:
    """Whether a person could see a window that opened now."""
    try:
        start_video()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in _UNSEEN_DRIVERS
