from tests.ui.broken_folder import HARMS, furnish, visit


def test_every_part_of_the_game_opens_with_every_file_broken_at_once():
    for file in furnish():
        HARMS["not text"](file)
    assert {"SetupScreen", "WorkshopScreen", "LessonScreen", "LoadScreen", "BattleScreen"} <= visit(
        seed=1, events=1
    )
