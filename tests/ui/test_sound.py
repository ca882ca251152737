import wave

import numpy as np
import pygame
import pytest

from assets.generator import sounds
from game.ui.sound import SOUNDS, Sound


def samples_in(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getframerate()) == (1, 22050)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32767


@pytest.fixture(autouse=True)
def fresh_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def test_the_files_are_what_the_generator_makes(tmp_path, monkeypatch):
    monkeypatch.setattr(sounds, "FOLDER", tmp_path)
    sounds.build()
    assert {path.name for path in tmp_path.glob("*.wav")} == {path.name for path in SOUNDS.glob("*.wav")}
    for path in tmp_path.glob("*.wav"):
        assert np.allclose(samples_in(path), samples_in(SOUNDS / path.name), atol=1e-3), path.name


def test_effects_leave_headroom_and_start_and_end_without_a_pop():
    paths = list(SOUNDS.glob("*.wav"))
    assert 0 < sum(path.stat().st_size for path in paths) < 1_500_000
    for path in paths:
        levels = np.abs(samples_in(path))
        assert 0.1 < levels.max() < 0.6, path.name
        assert max(levels[0], levels[-1]) < 0.002, path.name


def test_engines_rise_with_the_category():
    pitches = [np.abs(np.fft.rfft(samples_in(SOUNDS / f"engine{gear}.wav"))).argmax() for gear in range(1, 5)]
    assert pitches == sorted(set(pitches))


@pytest.mark.parametrize(("volume", "heard"), [(0.5, True), (0, False)])
def test_playing(volume, heard):
    Sound(volume).play("victory")
    assert pygame.mixer.get_busy() == heard


def test_with_no_audio_device_the_game_is_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    Sound().play("click")
    assert pygame.mixer.get_init() is None
