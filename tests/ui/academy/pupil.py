"""A pupil who knows nothing, and clicks whatever the arrow points at."""

from game.model.geometry import Square
from game.ui.battle import ids
from game.ui.screens.academy.coach import RESTART
from game.ui.screens.academy.lesson import LessonScreen
from game.ui.screens.academy.session import Phase

MOST_CLICKS = 14


def settle(player):
    player.wait(0.2)
    if isinstance(player.screen, LessonScreen):
        player.screen.view.camera.arrive()


def follow_arrow(player):
    screen = player.screen
    target = screen.arrow.target()
    assert target not in (None, RESTART, ids.CANCEL), screen.session.step.say
    if target == ids.TRADE:
        slider = screen.arrow.rect_of(target)
        wanted = screen.session.step.next_order(screen.session.take).trade
        player.click_at((round(slider.centerx + wanted * slider.width / 10.6), slider.centery))
    else:
        point = screen.arrow.rect_of(target).center
        assert screen.stage.area.collidepoint(point), f"{target} is off the screen"
        assert not (isinstance(target, Square) and screen.stage.covers(point)), f"{target} is under a panel"
        player.click_at(point)
    settle(player)


def do_step(player):
    """Up to the point at which the step is done."""
    session = player.screen.session
    index, step = session.index, session.step
    if step.puzzle:
        assert player.screen.arrow.target() is None
        player.click("hint")
    for number, _ in sorted(enumerate(step.answers), key=lambda pair: pair[1].right):
        assert session.phase is Phase.ASKING
        player.click(f"answer {number}")
        settle(player)
        assert step.answers[number].why in player.find("verdict").text
    for _ in range(MOST_CLICKS):
        if session.index != index or session.phase is not Phase.DOING:
            break
        follow_arrow(player)
    assert session.index != index or session.phase is Phase.DONE, step.say


def do_lesson(player, look=lambda: None):
    screen = player.screen
    while player.screen is screen:
        index = screen.session.index
        look()
        do_step(player)
        if screen.session.index == index:
            look()
            player.click("next")
