import pytest

from game.play.settings import Settings, read_settings, settings_path, write_settings


def test_settings_are_remembered():
    assert read_settings() == (Settings(), None)
    write_settings(chosen := Settings(animation_speed="fast", volume=15))
    assert read_settings() == (chosen, None)


@pytest.mark.parametrize("broken", [b"volume = ", b"volume = 900", b'animation_speed = "warp"', b"\xff\x00"])
def test_a_broken_file_is_kept_aside(home, broken):
    home.mkdir()
    for number in (1, 2):
        settings_path().write_bytes(broken)
        settings, complaint = read_settings()
        kept = home / f"settings-kept-{number}.toml"
        assert (settings, kept.read_bytes()) == (Settings(), broken)
        assert str(kept) in complaint
    assert read_settings() == (Settings(), None)
