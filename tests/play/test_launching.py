import os

from game.play.launching import clear_drafts, skipped_files_notice


def test_only_the_games_own_stale_drafts_are_cleared(home):
    stale = [".0123456789ab.draft", "saves/.0123456789ab.draft", "players/a/.0123456789ab.draft"]
    for name in [*stale, "maps/my.draft", "saves/.ffffffffffff.draft"]:
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).touch()
    for name in [*stale, "maps/my.draft"]:
        os.utime(home / name, (0, 0))
    clear_drafts()
    assert {path.name for path in home.rglob("*.draft")} == {"my.draft", ".ffffffffffff.draft"}


def test_skipped_files_get_one_notice(home):
    assert skipped_files_notice() is None
    (home / "cards").mkdir(parents=True)
    for name in "abcde":
        (home / "cards" / f"{name}.toml").write_text("[zap]\narmor = 1")
    notice = skipped_files_notice()
    assert notice.startswith("cards/a.toml is skipped: ")
    assert notice.endswith("Did you mean armour? Also skipped: cards/b.toml, cards/c.toml, and 2 more.")


def test_a_damaged_player_record_or_setup_is_named(home):
    (home / "players" / "ab").mkdir(parents=True)
    (home / "players" / "ab" / "player.toml").write_text('name = "Ann"')
    assert skipped_files_notice() is None
    (home / "player.toml").write_text("colour = 9")
    for name in ("players/ab/record.toml", "setup.toml"):
        (home / name).write_text("version =")
    notice = skipped_files_notice()
    assert notice.startswith("player.toml is skipped: colour")
    assert notice.endswith("Also skipped: players/ab/record.toml, setup.toml.")
