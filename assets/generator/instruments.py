"""The instruments of the music, and the stereo loop that they play onto."""

from collections.abc import Callable
from functools import cache

import numpy as np

from .synth import BELL, RATE, WARM, Samples, Timbre, level, noise, struck, thud, times, together, tone

Instrument = Callable[[float, float], Samples]  # from a length in seconds and a pitch

BEATS = 4  # to the bar

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_REED: Timbre = ((1, 1), (2, 0.3), (3, 0.35), (4, 0.1), (5, 0.12))
_STRING: Timbre = ((1, 1), (2, 0.6), (3, 0.3), (4, 0.15), (5, 0.07))
_HALL_SECONDS = 1.9


def pitch_of(note: str) -> float:
    """In hertz, from a name such as "F#3" or "Bb4"."""
    semitones = _SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * int(note[-1])
    return float(440 * 2 ** ((semitones - 57) / 12))


def held(samples: Samples, rise: float, fall: float) -> Samples:
    clock = np.arange(len(samples)) / RATE
    ramp = np.minimum(clock / rise, clock[::-1] / fall).clip(0, 1)
    return np.asarray(samples * np.sin(np.pi / 2 * ramp) ** 2)


@cache
def pad(seconds: float, pitch: float) -> Samples:
    """Three voices, slightly out of tune with each other so that the chord breathes."""
    voices = (tone(seconds + 0.7, pitch * drift, timbre=WARM) for drift in (0.997, 1, 1.004))
    return held(together(*voices) / 3, 0.6, 0.9)


@cache
def pluck(seconds: float, pitch: float) -> Samples:
    return together(struck(tone(seconds + 0.5, pitch)), 0.6 * struck(tone(0.25, pitch, timbre=_STRING)))


@cache
def bass(seconds: float, pitch: float) -> Samples:
    fading = np.exp(-1.2 * times(seconds))
    return held(tone(seconds, pitch, timbre=_STRING) * fading, 0.008, 0.06)


@cache
def chime(seconds: float, pitch: float) -> Samples:
    return struck(tone(seconds + 1.6, pitch, timbre=BELL))


@cache
def reed(seconds: float, pitch: float) -> Samples:
    """Its vibrato comes in as the note goes on."""
    clock = times(seconds + 0.08)[::200]
    wavering = pitch * (1 + 0.004 * clock.clip(0, 1) * np.sin(2 * np.pi * 5 * clock))
    return held(tone(seconds + 0.08, *wavering, timbre=_REED), 0.04, 0.15)


def drum_kit() -> dict[str, Samples]:
    """By the letter that stands for each drum in a pattern."""
    snare = together(struck(noise(0.16, 900, 4500)), 0.4 * thud(0.09, 180))
    return {
        "K": thud(0.2, 58),
        "s": 0.55 * snare,
        "t": 0.6 * thud(0.22, 105),
        "h": 0.2 * struck(noise(0.05, 5000, 9000)),
    }


class StereoLoop:
    """A stereo loop. Whatever rings on past its end sounds at its start, so there is no seam."""

    def __init__(self, bars: int, tempo: int) -> None:
        self.beat = 60 / tempo
        self._samples = np.zeros((round(bars * BEATS * self.beat * RATE), 2))

    def put(self, beat: float, samples: Samples, gain: float, pan: float = 0) -> None:
        """`pan` goes from -1 at the left to 1 at the right."""
        places = (round(beat * self.beat * RATE) + np.arange(len(samples))) % len(self._samples)
        angle = np.pi / 4 * (1 + pan)
        self._samples[places] += gain * np.outer(samples, (np.cos(angle), np.sin(angle)))

    def tune(self, bar: int, notes: str, instrument: Instrument, gain: float) -> None:
        """Notes are written "E5:1.5", with their beats; "-" is a rest, and "|" a bar line."""
        beat = float(bar * BEATS)
        for note, beats in (word.split(":") for word in notes.split() if word != "|"):
            if note != "-":
                self.put(beat, instrument(float(beats) * self.beat, pitch_of(note)), gain)
            beat += float(beats)
        assert beat % BEATS == 0, f"the tune at bar {bar} stops part of the way through a bar"

    def mixed(self, hall: float) -> Samples:
        """With this much of a hall's echo. Transforming the whole loop carries that round the join too."""
        count, ringing = len(self._samples), np.exp(-6 * times(_HALL_SECONDS) / _HALL_SECONDS)
        echoes = np.column_stack([noise(_HALL_SECONDS, low, 3000) * ringing for low in (250, 251)])
        response = np.fft.rfft(echoes / np.linalg.norm(echoes, axis=0), count, axis=0)
        return level(np.fft.irfft(np.fft.rfft(self._samples, axis=0) * (1 + hall * response), count, axis=0))
