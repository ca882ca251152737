"""Figures, their bars and the grid, as they are drawn."""

from itertools import pairwise

import pygame
import pytest

from game.model.sheet import Form
from game.play.sandbox.timeline import Sandbox
from game.play.settings import read_settings, settings_path
from game.ui.board.pen import Pen
from game.ui.screens.sandbox.screen import SandboxScreen
from tests.play.matches import begin
from tests.table import A, draw, field
from tests.ui.battle.seat import Seat


def figures(seat):
    view = seat.table.view
    return view.scene.figures.in_view(Pen(seat.app.surface, view.camera, seat.app.theme), view.battle, {}, 0)


def solid(stamp):
    return pygame.mask.from_surface(stamp[0], 200)


def overlap(one, other):
    return solid(one).overlap_area(solid(other), pygame.Vector2(other[1].topleft) - one[1].topleft)


@pytest.mark.parametrize(("form", "size"), [("racer", 3), ("tank", 4), ("bike", 2), ("truck", 5)])
def test_robots_in_a_column_do_not_merge_and_no_bar_covers_one(form, size):
    robot = {"form": Form(form), "size": size}
    with Seat.at("A X B Y", **dict.fromkeys("AXBY", robot)) as seat:
        for upper, lower in pairwise(figures(seat)):
            assert overlap(upper.body, lower.body) < 0.06 * solid(upper.body).count()
            assert sum(overlap(bar, lower.body) for bar in upper.badges) < 0.02 * solid(lower.body).count()


def test_only_the_acting_unit_stands_in_a_ring():
    with Seat.at("A.X.B", A={"speed": 5}) as seat:
        assert [figure.unit.id for figure in figures(seat) if len(figure.base) > 1] == [A]


def has_grid(seat, square=(14, 6)):
    seat.app.draw()
    x, y = seat.screen.view.camera.rect(square).midleft
    return seat.app.surface.get_at((x, y)).r - seat.app.surface.get_at((x - 1, y)).r > 25


def test_the_key_goes_through_lines_numbers_and_none():
    with Seat.at(field(20, 12, A=(9, 6), X=(0, 0)), A={"speed": 1}, X={"speed": 0}) as seat:
        for grid in ("lines", "numbered", "off"):
            seat.press("o")
            assert read_settings()[0].grid == grid
            assert has_grid(seat) == (grid != "off")


def test_the_sandbox_has_a_grid_over_its_road_whatever_the_setting():
    battle = draw(field(20, 12, A=(9, 6), X=(0, 0)).replace(".", "="), A={"speed": 1}, X={"speed": 0})
    with Seat(SandboxScreen(Sandbox(begin(battle).battle, seed=1))) as seat:
        seat.screen.view.camera.fit()
        assert has_grid(seat)


def test_settings_from_before_the_grid_still_open(home):
    home.mkdir()
    settings_path().write_text('volume = 10\n[keys]\nhint = ["O"]\n')
    settings, complaint = read_settings()
    assert (settings.grid, settings.volume, complaint) == ("off", 10, None)
