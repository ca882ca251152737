"""Sound effects, played by name."""

from contextlib import suppress

import pygame

from game.content.paths import ASSETS

SOUNDS = ASSETS / "sounds"


class Sound:
    """Plays the effects in assets/sounds at a `volume` from 0 to 1. With no audio device it is silent."""

    def __init__(self, volume: float = 0.8) -> None:
        self.volume = volume
        self._effects: dict[str, pygame.Sound] = {}
        with suppress(pygame.error):
            pygame.mixer.init()

    def play(self, name: str) -> None:
        """Start an effect. It cuts off its own last playing, so that quick repeats never pile up."""
        if self.volume <= 0 or not pygame.mixer.get_init():
            return
        if name not in self._effects:
            self._effects[name] = pygame.Sound(SOUNDS / f"{name}.wav")
        effect = self._effects[name]
        effect.stop()
        effect.set_volume(self.volume)
        effect.play()
