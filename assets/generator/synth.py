"""The synthesiser: sine waves, filtered noise and the shapes that they are given."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

RATE = 22050

# A timbre is a set of overtones: (multiple of the pitch, strength).
Timbre = tuple[tuple[float, float], ...]
PURE: Timbre = ((1, 1),)
WARM: Timbre = ((1, 1), (2, 0.35), (3, 0.12))
BUZZ: Timbre = tuple((overtone, overtone**-1.2) for overtone in range(1, 9))
BELL: Timbre = ((1, 1), (2, 0.3), (3, 0.1), (4.2, 0.05))
METAL: Timbre = ((1, 1), (1.59, 0.6), (2.32, 0.4), (3.17, 0.22), (4.45, 0.1))


def times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def tone(seconds: float, *pitches: float, timbre: Timbre = PURE) -> Samples:
    """A note that glides evenly through the pitches, in hertz."""
    pitch = np.exp(np.interp(times(seconds), np.linspace(0, seconds, len(pitches)), np.log(pitches)))
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    return level(np.sum([strength * np.sin(multiple * phase) for multiple, strength in timbre], axis=0))


def noise(seconds: float, low: float, high: float) -> Samples:
    """Noise between two pitches. It is seeded by them, so that every build is the same."""
    count = len(times(seconds))
    spectrum = np.fft.rfft(np.random.default_rng([int(low), int(high)]).normal(size=count))
    pitch = np.fft.rfftfreq(count, 1 / RATE).clip(1)
    return level(np.fft.irfft(spectrum / (1 + (low / pitch) ** 4) / (1 + (pitch / high) ** 4), count))


def struck(samples: Samples) -> Samples:
    """Starts at once and dies away."""
    along = np.linspace(0, 1, len(samples))
    attack = (np.arange(len(samples)) / (0.003 * RATE)).clip(0, 1)
    return np.asarray(samples * attack * np.exp(-4 * along) * (1 - along))


def swell(samples: Samples, peak: float = 0.4) -> Samples:
    """Rises smoothly until `peak` of the way through, then falls."""
    along = np.interp(np.linspace(0, 1, len(samples)), (0, peak, 1), (0, 0.5, 1))
    return np.asarray(samples * np.sin(np.pi * along) ** 2)


def flutter(samples: Samples, beats: float, depth: float) -> Samples:
    """Pulses `beats` times a second."""
    return np.asarray(samples * (1 - depth * np.sin(np.pi * beats * np.arange(len(samples)) / RATE) ** 2))


def together(*parts: Samples) -> Samples:
    mixed = np.zeros(max(map(len, parts)))
    for part in parts:
        mixed[: len(part)] += part
    return mixed


def after(seconds: float, samples: Samples) -> Samples:
    return np.concatenate([np.zeros_like(times(seconds)), samples])


def thud(seconds: float, pitch: float) -> Samples:
    # The overtones carry it on small speakers that can't play the pitch itself.
    return struck(tone(seconds, 2 * pitch, pitch, 0.7 * pitch, timbre=WARM))


def level(samples: Samples) -> Samples:
    return np.asarray(samples / np.abs(samples).max())
