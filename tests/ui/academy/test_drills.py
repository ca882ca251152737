import pytest

from game.learn.drills import TOPICS, Asks
from game.play.drill_progress import DrillRules, drill_store
from game.play.players import FIRST_PLAYER, Player, Profile, save_player
from game.ui.screens.academy.drills.drill_screen import DrillScreen
from game.ui.screens.academy.screen import AcademyScreen

ADA = Player("ada", Profile(name="Ada", colour=2))


def reply(player, answer):
    screen = player.screen
    if screen.session.drill.asks is Asks.CHOICE:
        player.click(f"choice {screen.session.drill.choices.index(answer)}")
        return
    player.find("board")  # it is laid out by now
    for square in answer:
        player.click_at(screen.scene.camera.rect(square).center)
    player.click("Check")


def wrong_answer(drill):
    return next(
        (slip, wrong) for slip, wrong in drill.slips.items() if wrong and wrong in (drill.choices or [wrong])
    )


@pytest.mark.parametrize("topic", TOPICS)
def test_a_right_answer_counts_and_a_wrong_one_is_named_and_worked_through(player, topic):
    player.app.push(DrillScreen(DrillRules(), topic, seed=0))
    reply(player, player.screen.session.drill.answer)
    assert player.find("verdict").text.startswith("Right!")
    player.click("Next drill")
    drill = player.screen.session.drill
    slip, wrong = wrong_answer(drill)
    reply(player, wrong)
    assert slip.words in player.find("verdict").text
    for _ in drill.working[1:]:
        player.click("Next step")
    assert {step.text for step in drill.working} <= set(player.texts())
    assert player.layout_faults() == []
    stored = drill_store(FIRST_PLAYER).read().of(topic)
    assert (stored.recent, stored.slips) == ((True, False), {slip: 1})


def test_the_player_button_comes_with_a_second_player_and_changes_whose_progress_it_is(player):
    player.app.push(AcademyScreen())
    assert player.screen.stage.find("player") is None
    player.click("Progress")
    player.click("New player…")
    player.type("Ada")
    player.press("return", "escape")
    player.click("player")
    player.click("Ada")
    assert player.find("player").label == "Ada"
    player.click("Drills")
    player.click("Mixed practice")
    reply(player, player.screen.session.drill.answer)
    assert drill_store(FIRST_PLAYER).read().asked == 0
    player.press("escape", "escape")
    player.click("Progress")
    assert "0 lessons, 0 puzzles, 1 drill" in player.texts()


def test_a_teacher_exports_the_class_and_resets_one_pupil(player, home):
    save_player(ADA)
    drill_store(ADA).change(lambda stored: stored.with_answer("range", False, "not-halved"))
    player.app.push(AcademyScreen())
    player.click("Progress")
    player.click("Whole class")
    assert {"didn't halve Technique", "Tried by 1, weak for 1"} <= set(player.texts())
    player.click("export")
    (path,) = (home / "exports").iterdir()
    assert any(str(path) in text for text in player.texts())
    player.click("OK")
    player.click("Ada")
    player.click("Reset…")
    player.click("Reset drills")
    assert drill_store(ADA).read().asked == 0


@pytest.mark.parametrize(
    ("text", "cause"), [("finished = [", "not valid TOML"), ("", "It has no version. It has no finished.")]
)
def test_a_damaged_academy_file_is_named_with_its_cause(player, home, text, cause):
    home.mkdir(exist_ok=True)
    (home / "academy.toml").write_text(text)
    player.app.push(AcademyScreen())
    (notice,) = (text for text in player.texts() if text.startswith("academy.toml is damaged"))
    assert cause in notice
    assert player.layout_faults() == []
