import pytest

from game.play.settings import Settings, read_settings, settings_path, store_change, write_settings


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


def test_one_bad_value_is_named_plainly_and_the_rest_stay(home):
    home.mkdir()
    settings_path().write_text('volume = 300\nGrid = "Lines"\ntips = "no"\nmusic_volume = " 5"')
    settings, complaint = read_settings()
    assert "volume is 300: use a whole number from 0 to 100." in complaint
    assert (settings, None) == (Settings(grid="lines", tips=False, music_volume=5), None) == read_settings()


def test_a_change_leaves_a_second_windows_changes_alone():
    write_settings(opened := Settings(keys={"undo": ("U",), "help": ("H",)}))
    write_settings(Settings(volume=5, keys={"undo": ("U",), "help": ("H",), "redo": ("R",)}))
    store_change(opened, Settings(tips=False, keys={"undo": ("Z",)}))
    assert read_settings()[0] == Settings(volume=5, tips=False, keys={"undo": ("Z",), "redo": ("R",)})


def test_a_change_keeps_aside_a_file_that_was_broken_meanwhile(home):
    write_settings(opened := Settings(volume=5))
    settings_path().write_text("volume = ")
    assert "settings-kept-1.toml" in store_change(opened, Settings(volume=5, tips=False))
    assert read_settings()[0] == Settings(volume=5, tips=False)
