import wave

import numpy as np
import pygame
import pytest

from assets.generator import sounds
from game.ui.media.sound import HEADROOM, SOUNDS, Sound
from game.ui.screens.menus.title import TitleScreen
from tests.play.matches import duel
from tests.ui.driver import Driver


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
    with Driver(TitleScreen()) as player:
        player.click("Settings")
        assert "No audio device was found." in player.texts()
    assert pygame.mixer.get_init() is None


def test_the_music_is_small_quiet_and_joins_up():
    paths = list(SOUNDS.glob("*.ogg"))
    assert len(paths) == 2
    assert sum(path.stat().st_size for path in paths) < 2_000_000
    pygame.mixer.init(22050, -16, 2, allowedchanges=0)
    for path in paths:
        samples = pygame.sndarray.array(pygame.Sound(path)).astype("f4") / 32768
        assert 0.1 < np.abs(samples).max() < 1 - HEADROOM
        usual_step = np.percentile(np.abs(np.diff(samples[:200_000], axis=0)), 90)
        assert np.abs(samples[0] - samples[-1]).max() < usual_step


def test_effects_that_overlap_leave_room_for_the_music():
    sound = Sound(1)
    for name in ("dice", "shot", "hit", "critical", "crash", "wreck", "victory"):
        sound.play(name)
        channels = map(pygame.Channel, range(pygame.mixer.get_num_channels()))
        playing = filter(None, (channel.get_sound() for channel in channels))
        peaks = (np.abs(pygame.sndarray.array(each)).max() / 32768 * each.get_volume() for each in playing)
        assert 0.2 < sum(peaks) <= HEADROOM


def test_the_menus_music_fades_out_before_the_battles_fades_in():
    with Driver(TitleScreen(), size=(960, 540)) as player:
        sound, heard = player.app.sound, []
        sound.update(2, "menu")
        player.app.router.battle(duel(orders=0))
        for _ in range(6):
            player.app.step(0.25)
            heard.append((sound.piece, pygame.mixer.music.get_volume()))
        pieces, levels = zip(*heard, strict=True)
        assert pieces == ("menu",) * 2 + ("battle",) * 4
        assert levels[0] > levels[1] > levels[2] == 0 < levels[4] < levels[5]
        player.app.change_settings(music_volume=0)
        player.app.step(1)
        assert (pygame.mixer.music.get_busy(), sound.volume) == (False, 0.8)
