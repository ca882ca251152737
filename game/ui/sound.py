"""Sound effects, played by name."""

import pygame

from game.content.paths import ASSETS

SOUNDS = ASSETS / "sounds"


class Sound:
    """Plays the effects in assets/sounds. With no audio device it stays silent."""

    def __init__(self, volume: float = 0.8) -> None:
        self.volume = volume
        self._effects: dict[str, pygame.Sound] = {}
        try:
            pygame.mixer.init()
        except pygame.error:
            return
        self._effects = {path.stem: pygame.Sound(path) for path in SOUNDS.glob("*.wav")}

    def play(self, name: str) -> None:
        """Start an effect. It cuts off its own last playing, so that quick repeats never pile up."""
        if not self._effects or self.volume <= 0:
            return
        effect = self._effects[name]
        effect.stop()
        effect.set_volume(self.volume)
        effect.play()
