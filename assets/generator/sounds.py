"""Synthesises the sound effects."""

import wave
from pathlib import Path

from .synth import (
    BELL,
    BUZZ,
    METAL,
    RATE,
    WARM,
    Samples,
    Timbre,
    after,
    flutter,
    level,
    noise,
    struck,
    swell,
    thud,
    together,
    tone,
)

FOLDER = Path(__file__).resolve().parent.parent / "sounds"

C4, E_FLAT4, F4, G4, C5, E5, G5, C6 = 261.63, 311.13, 349.23, 392.0, 523.25, 659.26, 783.99, 1046.5


def echo(samples: Samples) -> Samples:
    return together(samples, after(0.09, 0.25 * samples), after(0.19, 0.1 * samples))


def tune(beat: float, ring: float, *pitches: float, timbre: Timbre = BELL) -> Samples:
    notes = (struck(tone(ring, pitch, timbre=timbre)) for pitch in pitches)
    return together(*(after(beat * index, note) for index, note in enumerate(notes)))


def clank(seconds: float, pitch: float) -> Samples:
    return together(struck(tone(seconds, pitch, timbre=METAL)), 0.6 * struck(noise(0.04, pitch, 3500)))


def clatter(*knocks: tuple[float, float], ring: float) -> Samples:
    """Knocks given as (when, pitch), each softer than the last."""
    return together(
        *(after(when, 0.85**index * clank(ring, pitch)) for index, (when, pitch) in enumerate(knocks))
    )


def engine(pitch: float) -> Samples:
    motor = tone(0.7, 0.75 * pitch, 1.1 * pitch, 1.2 * pitch, 1.1 * pitch, timbre=BUZZ)
    return swell(flutter(motor + 0.3 * noise(0.7, pitch, 9 * pitch), pitch / 3, 0.45), 0.3)


def transform() -> Samples:
    """Servos whirr while the plates ratchet into place, and the last one locks."""
    servo = swell(flutter(tone(0.55, 150, 340, 260, 520, timbre=BUZZ), 28, 0.5))
    plates = clatter((0.02, 420), (0.13, 520), (0.22, 470), (0.31, 640), (0.39, 760), ring=0.08)
    return together(0.5 * servo, 0.6 * plates, after(0.5, together(thud(0.2, 110), 0.5 * clank(0.2, 330))))


def blow(seconds: float, pitch: float) -> Samples:
    return together(thud(seconds, pitch), 0.6 * clank(seconds, 3 * pitch), struck(noise(0.12, 200, 2200)))


def blast(seconds: float) -> Samples:
    rumble = struck(noise(seconds, 50, 500))
    return together(thud(seconds / 2, 70), 1.5 * rumble, 0.8 * struck(noise(seconds / 3, 300, 2600)))


def effects() -> dict[str, tuple[float, Samples]]:
    """Each effect's peak level and samples. What is heard most often is quietest."""
    whoosh = swell(noise(0.22, 400, 1600), 0.6)
    squeal = swell(flutter(tone(0.4, 1050, 900, 620, timbre=WARM), 40, 0.4), 0.2)
    charge = swell(tone(0.3, 180, 900, timbre=WARM), 0.85)
    debris = clatter((0.1, 390), (0.2, 610), (0.33, 300), (0.44, 520), ring=0.12)
    power_down = swell(tone(0.9, 380, 150, 55, timbre=BUZZ), 0.15)
    shimmer = tone(0.55, 300, G4, G4, timbre=WARM) + 0.6 * tone(0.55, 450, 590, 592)
    fanfare = together(
        tune(0.13, 0.45, G4, C5, E5, G5), after(0.58, tune(0.015, 1.3, C4, C5, E5, G5, C6) / 2)
    )
    lament = together(
        tune(0.28, 0.8, G4, F4, E_FLAT4, timbre=WARM), after(0.9, tune(0.02, 1.3, C4, C4 / 2, timbre=WARM))
    )
    spanner = clatter((0, 800), (0.06, 900), ring=0.04)
    dice = clatter((0, 950), (0.07, 1200), (0.12, 860), (0.2, 1100), (0.26, 1000), (0.3, 1250), ring=0.035)
    return {
        "click": (0.16, struck(tone(0.05, 900, 700, timbre=WARM))),
        "refuse": (0.25, tune(0.09, 0.15, 233, 185, timbre=WARM)),
        "turn": (0.24, echo(tune(0.08, 0.3, C5, G5))),
        "step": (0.2, together(thud(0.11, 105), 0.2 * clank(0.06, 340))),
        "skate": (0.18, swell(flutter(noise(0.4, 600, 2200), 30, 0.3) + 0.2 * tone(0.4, 240, 330), 0.3)),
        **{f"engine{gear}": (0.25, engine(pitch)) for gear, pitch in enumerate((70, 95, 128, 172), 1)},
        "brake": (0.2, together(0.5 * squeal, swell(noise(0.42, 300, 1800), 0.15))),
        "transform": (0.4, transform()),
        "shot": (0.36, echo(together(struck(tone(0.2, 1500, 480, 200, timbre=WARM)), 0.4 * thud(0.08, 150)))),
        "special": (
            0.42,
            echo(together(0.5 * charge, after(0.26, struck(tone(0.4, 900, 110, timbre=BUZZ))))),
        ),
        "swing": (0.28, together(whoosh, 0.6 * swell(noise(0.26, 120, 500), 0.7))),
        "hit": (0.45, blow(0.26, 110)),
        "critical": (0.55, echo(together(blow(0.45, 82), after(0.05, 0.6 * tune(0.06, 0.4, G5, C6))))),
        "miss": (0.18, swell(0.5 * tone(0.28, 1250, 520) + noise(0.28, 900, 2600), 0.2)),
        "dice": (0.25, dice),
        "crash": (0.55, together(blast(0.65), 0.8 * clank(0.3, 190), 0.6 * debris)),
        "wreck": (0.55, together(blast(1.1), 0.3 * power_down, after(0.3, 0.3 * debris))),
        "repair": (0.3, echo(together(0.4 * spanner, after(0.12, tune(0.08, 0.35, C5, E5, G5))))),
        "shield": (0.26, echo(swell(flutter(shimmer, 14, 0.35), 0.25))),
        "stun": (0.24, swell(flutter(tone(0.45, 620, 420, 560, 330, 430, 240, timbre=BUZZ), 34, 0.8), 0.1)),
        "grab": (
            0.36,
            together(0.4 * swell(tone(0.14, 200, 360, timbre=BUZZ)), after(0.11, blow(0.14, 140))),
        ),
        "pickup": (0.26, tune(0.06, 0.24, G5, C6)),
        "beacon": (0.2, echo(tune(0.22, 0.3, G5, G5))),
        "land": (0.42, together(thud(0.4, 62), 0.5 * clank(0.25, 210), 0.4 * struck(noise(0.4, 80, 900)))),
        "score": (0.34, echo(tune(0.07, 0.4, C5, E5, G5, C6))),
        "victory": (0.42, echo(fanfare)),
        "defeat": (0.36, echo(lament)),
    }


def build() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, (peak, samples) in effects().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes((level(samples) * peak * 32767).round().astype("<i2").tobytes())
