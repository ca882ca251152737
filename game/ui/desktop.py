"""Whether there is anywhere to put a window."""

import pygame

# With no display, SDL quietly falls back on one of these.
_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")


def has_display() -> bool:
    """Whether a person could see a window that opened now."""
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in _UNSEEN_DRIVERS
