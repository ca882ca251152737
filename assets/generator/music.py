"""The scores of the two pieces of music."""

import soundfile

from .instruments import BEATS, StereoLoop, bass, chime, drum_kit, pad, pitch_of, pluck, reed
from .sounds import FOLDER
from .synth import RATE, Samples

PEAK = 0.24  # with the effects' share of the mix, this stays under full scale

_BLOCK = 8192  # the encoder can't take a whole piece at once

# The bass note, and then the notes above it.
_CHORDS = {
    "C": "C2 G3 C4 E4 G4",
    "Am": "A2 A3 C4 E4 A4",
    "F": "F2 A3 C4 F4 A4",
    "G": "G2 G3 B3 D4 G4",
    "Em": "E2 G3 B3 E4 G4",
    "Dm": "D2 A3 D4 F4 A4",
    "Bb": "Bb1 Bb3 D4 F4 Bb4",
    "Gm": "G2 G3 Bb3 D4 G4",
    "A": "A1 A3 C#4 E4 A4",
}


def menu() -> Samples:
    """An unhurried air in A minor: tune, answer, and the tune again on a reed."""
    verse, answer = "Am F C G Am F G Em", "F G Em Am Dm Am F G"
    tune = "E5:1.5 D5:.5 C5:1 E5:1 | A5:3 G5:1 | G5:1.5 E5:.5 C5:1 E5:1 | D5:3 -:1 | "
    tune += "E5:1.5 D5:.5 C5:1 E5:1 | A5:2 C6:1 A5:1 | B5:1.5 A5:.5 G5:1 D5:1 | E5:3 -:1"
    reply = "A4:1 C5:1 F5:2 | D5:1.5 E5:.5 D5:1 B4:1 | B4:1 E5:1 G5:2 | E5:3 -:1 | "
    reply += "F5:1.5 E5:.5 D5:2 | E5:1.5 D5:.5 C5:2 | A4:1 C5:1 F5:1 E5:1 | D5:3 -:1"
    chords, drums = f"{verse} {answer} {verse} {answer}".split(), drum_kit()
    loop = StereoLoop(len(chords), tempo=84)
    for bar, chord in enumerate(chords):
        _chord(loop, bar, chord, 0.13)
        _arpeggio(loop, bar, chord, "01232123" if bar // 8 % 2 else "0.12.32.", 0.17)
        _bass_line(loop, bar, chord, "1-----5-" if bar >= 8 else "1-------", 0.36)
        if 16 <= bar < 31:
            _beat(loop, bar, drums, "K.h.h.h.K.hKh.h.", 0.26)
    for bar, notes, instrument, gain in (
        (0, tune, chime, 0.3),
        (8, reply, chime, 0.3),
        (16, tune, reed, 0.17),
    ):
        loop.tune(bar, notes, instrument, gain)
    loop.tune(24, reply, reed, 0.17)
    return loop.mixed(hall=0.35)


def battle() -> Samples:
    """A steady march in D minor. The tune rests for long stretches, since the player is thinking."""
    ground, rise = "Dm Dm Bb C Dm Dm Gm A", "Bb F Gm Dm Bb C Gm A"
    tune = "D5:1.5 A4:1.5 D5:1 | F5:1.5 E5:.5 D5:2 | F5:1.5 D5:1.5 Bb4:1 | C5:1.5 D5:.5 E5:2 | "
    tune += "D5:1.5 A4:1.5 D5:1 | F5:1.5 G5:.5 A5:2 | G5:1.5 F5:.5 D5:1 Bb4:1 | C#5:1.5 D5:.5 E5:1 -:1"
    climb = "D5:2 F5:2 | A5:3 F5:1 | G5:2 Bb5:1 G5:1 | A5:3 -:1 | "
    climb += "Bb5:2 F5:2 | G5:2 E5:2 | D5:2 G5:1 F5:1 | E5:3 -:1"
    chords, drums = f"{ground} {ground} {rise} {rise} {ground}".split(), drum_kit()
    loop = StereoLoop(len(chords), tempo=108)
    for bar, chord in enumerate(chords):
        section, last = bar // 8, bar % 8 == 7
        _chord(loop, bar, chord, 0.14 if section in (2, 3) else 0.09)
        _arpeggio(loop, bar, chord, "0.2.1.3.2.1.3.21" if section % 2 else "0..1..2.0..1..3.", 0.15)
        _bass_line(loop, bar, chord, "1---1-5-" if section == 2 else "11.1815.", 0.36)
        pattern = "K...h...K...h..h" if section in (0, 2) else "K.h.s.hKK.h.s.hh"
        _beat(loop, bar, drums, "K.h.s.h.K.t.t.tt" if last else pattern, 0.42)
    for bar, notes, instrument, gain in (
        (8, tune, reed, 0.17),
        (16, climb, chime, 0.26),
        (24, climb, reed, 0.17),
    ):
        loop.tune(bar, notes, instrument, gain)
    return loop.mixed(hall=0.22)


def build() -> None:
    for name, piece in (("menu", menu), ("battle", battle)):
        samples = PEAK * piece()
        with soundfile.SoundFile(FOLDER / f"{name}.ogg", "w", RATE, 2, compression_level=0.4) as file:
            for start in range(0, len(samples), _BLOCK):
                file.write(samples[start : start + _BLOCK])


def _pitches(chord: str) -> list[float]:
    return [pitch_of(note) for note in _CHORDS[chord].split()]


def _chord(loop: StereoLoop, bar: int, chord: str, gain: float) -> None:
    for pitch, pan in zip(_pitches(chord)[1:4], (-0.5, 0, 0.5), strict=True):
        loop.put(bar * BEATS, pad(BEATS * loop.beat, pitch), gain, pan)


def _arpeggio(loop: StereoLoop, bar: int, chord: str, pattern: str, gain: float) -> None:
    """A digit plays that note of the chord, counting from the lowest."""
    step = BEATS / len(pattern)
    for index, mark in enumerate(pattern):
        if mark != ".":
            note = pluck(step * loop.beat, _pitches(chord)[1 + int(mark)])
            loop.put(
                bar * BEATS + index * step, note, gain * (0.7 if index % 4 else 1), 0.3 * int(mark) - 0.45
            )


def _bass_line(loop: StereoLoop, bar: int, chord: str, pattern: str, gain: float) -> None:
    """1 is the root, 5 its fifth and 8 its octave; a dash holds the note."""
    step, ratios = BEATS / len(pattern), {"1": 1, "5": 1.5, "8": 2}
    for index, mark in enumerate(pattern):
        if mark in ratios:
            steps = len(pattern) - index - len(pattern[index + 1 :].lstrip("-"))
            note = bass(steps * step * loop.beat, _pitches(chord)[0] * ratios[mark])
            loop.put(bar * BEATS + index * step, note, gain)


def _beat(loop: StereoLoop, bar: int, drums: dict[str, Samples], pattern: str, gain: float) -> None:
    for index, mark in enumerate(pattern):
        if mark in drums:
            loop.put(bar * BEATS + index * BEATS / len(pattern), drums[mark], gain, 0.3 * (mark == "h"))
