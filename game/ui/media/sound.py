"""Sound effects, played by name, and the music beneath them."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np
import pygame

from game.content.paths import ASSETS

SOUNDS = ASSETS / "sounds"
HEADROOM = 0.72  # the share of full scale that the effects may fill between them; the music has the rest

_FULL_SCALE = 32768
_FADE_OUT, _FADE_IN = 0.7, 1.6  # seconds


class _Sample(NamedTuple):
    sound: pygame.Sound
    peak: float


class Sound:
    """Volumes go from 0 to 1. With no audio device, or with a file missing, it is silent."""

    def __init__(self, volume: float = 0.8, music_volume: float = 0) -> None:
        self.volume, self.music_volume = volume, music_volume
        self.piece: str | None = None
        self._fade = 0.0
        self._effects: dict[str, _Sample] = {}
        with suppress(pygame.error):
            pygame.mixer.init(size=-16, allowedchanges=pygame.AUDIO_ALLOW_FREQUENCY_CHANGE)

    @property
    def working(self) -> bool:
        return pygame.mixer.get_init() is not None

    def play(self, name: str) -> None:
        """Start an effect, cutting off its own last playing.

        Effects that overlap are turned down until even their peaks together fit, so the mix never clips.
        """
        if self.volume <= 0 or not self.working or (effect := self._effect(name)) is None:
            return
        effect.sound.stop()
        others = [other for other in self._effects.values() if other.sound.get_num_channels()]
        allowed = min(self.volume, HEADROOM / sum(each.peak for each in (effect, *others)))
        for other in others:
            other.sound.set_volume(min(allowed, other.sound.get_volume()))
        effect.sound.set_volume(allowed)
        effect.sound.play()

    def update(self, seconds: float, piece: str | None) -> None:
        """Keep a piece of music going, or none. Any other fades out first."""
        if not self.working:
            return
        wanted = piece if self.music_volume > 0 else None
        if wanted == self.piece:
            self._fade = min(1, self._fade + seconds / _FADE_IN)
        else:
            self._fade = max(0, self._fade - seconds / _FADE_OUT) if self.piece else 0
        pygame.mixer.music.set_volume(self.music_volume * self._fade**2)  # squared, to be even to the ear
        if wanted != self.piece and not self._fade:
            self._start(wanted)

    def _start(self, piece: str | None) -> None:
        self.piece = piece
        pygame.mixer.music.stop()
        if piece is not None:
            with suppress(pygame.error, OSError):
                pygame.mixer.music.load(SOUNDS / f"{piece}.ogg")
                pygame.mixer.music.play(loops=-1)

    def _effect(self, name: str) -> _Sample | None:
        if name not in self._effects:
            with suppress(pygame.error, OSError):
                sound = pygame.Sound(SOUNDS / f"{name}.wav")
                peak = np.abs(pygame.sndarray.samples(sound), dtype=float).max() / _FULL_SCALE
                self._effects[name] = _Sample(sound, float(peak))
        return self._effects.get(name)
