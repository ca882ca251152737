import pygame
import pytest

from game.learn.lessons.script import stock_lessons
from game.model.geometry import Square
from game.ui.app import App
from game.ui.battle import ids
from game.ui.kit import Button
from game.ui.kit.keys import Key
from game.ui.screens.academy.arrow import sweep
from game.ui.screens.academy.lesson import LessonScreen
from game.ui.screens.academy.screen import AcademyScreen
from game.ui.screens.academy.session import Phase
from game.ui.screens.codex.screen import CodexScreen
from tests.learn.lessons.stock import every_lesson, lesson_at
from tests.ui.academy.pupil import do_lesson, do_step, follow_arrow, settle

FIRST, REACH, _, SKATING, DRIVING, *_ = stock_lessons()


def begin(player, path):
    player.app.push(LessonScreen(lesson_at(path), player.app.pop))
    settle(player)
    return player.screen


def click_square(player, x, y):
    player.click_at(player.screen.view.camera.rect(Square(x, y)).center)
    settle(player)


def assert_tidy(player):
    assert player.layout_faults() == [], player.screen.session.step.say


@every_lesson
def test_a_lesson_is_finished_by_clicking_where_the_arrow_points(player, path):
    begin(player, path)
    do_lesson(player, look=lambda: assert_tidy(player))


@pytest.mark.parametrize(("size", "scale"), [((1920, 1080), 1), ((1280, 720), 1.6)])
def test_a_lesson_holds_in_other_windows(player, size, scale):
    player.resize(size)
    player.set_scale(scale)
    screen = begin(player, DRIVING)
    App.draw(player.app)
    player.app.draw = screen.view.pointer.note_shown  # clicks go by what was last drawn
    do_lesson(player, look=lambda: assert_tidy(player))
    assert screen.session.on_last_step


def test_the_arrow_keeps_off_the_odds_card(player):
    screen = begin(player, REACH)
    while not (
        isinstance(square := screen.arrow.target(), Square) and square in screen.view.battle.occupants
    ):
        follow_arrow(player) if square else (do_step(player), player.click("next"))
    rect = screen.arrow.rect_of(square)
    player.move_to(rect.center)
    side = screen.arrow.side(square, rect)
    assert side
    assert not sweep(screen.theme, rect, side).colliderect(screen.hud.card)


def test_the_first_lesson_by_keyboard_alone(player):
    screen = begin(player, FIRST)
    for keys in (
        ["right"] * 4 + ["return"],
        ["n", "return", "return"],
        ["return"],
        ["down"] * 3 + ["return"],
        ["return", "2"],
        ["return", "n", "return", "return"],
        ["return"],
    ):
        assert player.screen is screen
        for key in keys:
            player.press(key)
            settle(player)
    assert player.screen is not screen


def test_a_wrong_move_ends_in_another_try(player):
    screen = begin(player, FIRST)
    start = screen.view.battle.actor.square
    player.press("space")
    settle(player)
    assert screen.session.phase is Phase.MISSED
    player.click("Try again")
    click_square(player, start.x, start.y + 1)
    player.click("Restart")
    assert screen.view.battle.actor.square == start
    do_step(player)
    assert screen.session.index == 1


def test_a_stuck_pupil_is_given_a_hint_and_then_shown(player):
    screen = begin(player, REACH)
    player.press("h")
    assert screen.session.step.hint in player.texts()
    player.click("Show me")
    settle(player)
    assert screen.session.phase is Phase.DONE


def test_a_pupil_who_strays_is_told_why_the_arrow_points_at_restart(player):
    screen = begin(player, REACH)
    x, y = screen.view.battle.actor.square
    click_square(player, x, y - 2)
    assert screen.arrow.target() == player.find("Restart").id
    assert any("off the arrow's path" in text for text in player.texts())


def test_the_arrow_closes_a_sheet_that_hides_the_board(player):
    screen = begin(player, FIRST)
    player.press("i")
    assert screen.arrow.target() == player.find("Close").id
    follow_arrow(player)
    assert isinstance(screen.arrow.target(), Square)


def test_the_table_gives_no_advice_of_its_own_while_the_arrow_leads(player):
    screen = begin(player, FIRST)
    assert not any(widget.id == "prompt" for widget in screen.stage.root.walk())
    click_square(player, 0, 8)
    assert "Why not?" in player.texts()


def test_the_road_ahead_of_a_skater_is_in_view(player):
    screen = begin(player, SKATING)
    while not screen.view.battle.actor.rolling or screen.orders.builder is None:
        player.click("Next") if screen.session.phase is Phase.DONE else do_step(player)
    x, y = screen.view.battle.actor.square
    assert screen.view.camera.clear.contains(screen.view.camera.rect((x + 4, y)))


def test_the_arrow_leads_out_of_a_wrong_aim(player):
    screen = begin(player, REACH)
    player.click("Ranged")
    click_square(player, *next(u for u in screen.view.battle.units.values() if u.name == "Grudge").square)
    assert screen.arrow.target() == player.find("Cancel").id
    player.click("Cancel")
    follow_arrow(player)
    assert screen.orders.builder.offer.label == "Melee"


def test_rule_opens_the_steps_codex_entry(player):
    begin(player, FIRST)
    player.click("Rule")
    assert isinstance(player.screen, CodexScreen)
    assert any("iagonal" in text for text in player.texts())


def test_a_lesson_names_the_key_that_is_bound(player):
    player.app.keys.rebind("melee", Key(pygame.K_j))
    player.app.push(AcademyScreen(REACH))
    assert "Melee (J)" in player.screen.session.step.say


def test_the_arrow_finds_buttons_that_have_been_renamed(player, monkeypatch):
    made, renamed = Button.__post_init__, set()

    def rename(button):
        made(button)
        renamed.add(button.label)
        button.label = button.label[::-1]

    monkeypatch.setattr(Button, "__post_init__", rename)
    screen = begin(player, FIRST)
    do_lesson(player)
    assert screen.session.on_last_step
    assert "Confirm" in renamed


def go_to_step(player, name, index):
    screen = begin(player, next(path for path in stock_lessons() if path.stem.endswith(name)))
    while screen.session.index < index:
        before = screen.session.index
        do_step(player)
        if screen.session.index == before:
            player.click("next")
    settle(player)
    return screen


def test_a_right_attack_from_another_square_is_not_cancelled_and_its_dice_stay(player):
    screen = go_to_step(player, "sheet", 2)
    battle = screen.view.battle
    foe = next(unit for unit in battle.units.values() if unit.name == "Grudge").square
    ends = screen.orders.builder.moves.fan.ends - {Square(14, 7)}
    click_square(player, *min(end for end in ends if end.distance(foe) == 1))
    player.click("Melee")
    click_square(player, *foe)
    assert screen.arrow.target() == ids.CONFIRM
    follow_arrow(player)
    player.wait(30, frame=1)
    assert player.find("dice")


def test_the_card_stays_under_the_pointer_while_the_trade_is_set(player):
    player.resize((1126, 634))
    screen = go_to_step(player, "contests", 3)
    player.click("hint")
    while screen.arrow.target() != ids.TRADE:
        follow_arrow(player)
    before = player.find(ids.TRADE).rect.copy()
    player.click_at((before.right - 1, before.centery))
    assert screen.orders.builder.locked.command.trade == 5
    assert player.find(ids.TRADE).rect == before
