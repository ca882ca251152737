from itertools import product

from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from game.ui.kit.clearance import nearest_shift

AREA = Rect(0, 0, 12, 12)
rects = st.builds(Rect, st.integers(-3, 12), st.integers(-3, 12), st.integers(1, 6), st.integers(1, 6))


@given(st.lists(rects, min_size=1, max_size=2), st.lists(rects, max_size=5))
def test_the_shift_is_as_short_as_any_that_works(moved, obstacles):
    works = [
        shift
        for shift in product(range(-13, 16), repeat=2)
        if all(AREA.contains(at := rect.move(shift)) and at.collidelist(obstacles) < 0 for rect in moved)
    ]
    found = nearest_shift(moved, AREA, obstacles)
    assert found in works if works else found is None
    assert all(found[0] ** 2 + found[1] ** 2 <= x**2 + y**2 for x, y in works)
