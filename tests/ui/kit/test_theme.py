import pygame
import pytest

from game.ui.kit import Theme


def test_a_box_has_a_border_a_fill_and_smooth_corners():
    surface = pygame.Surface((60, 40))
    Theme().box(surface, surface.get_rect(), (0, 0, 255), (255, 0, 0), radius=12, line=2)
    assert [surface.get_at(point)[:3] for point in ((0, 0), (30, 1), (30, 2), (59, 20))] == [
        (0, 0, 0),
        (255, 0, 0),
        (0, 0, 255),
        (255, 0, 0),
    ]
    assert any(0 < surface.get_at((along, 0)).r < 255 for along in range(12))


def test_wrapping_loses_no_letter_and_breaks_long_words():
    face, text = Theme().typeface("body"), "Ωμέγα fires at Шлакозуб\n" + "x" * 50
    lines = face.wrap(text, 90)
    assert all(face.width(line) <= 90 for line in lines)
    assert "".join("".join(lines).split()) == "".join(text.split())


def test_shortened_text_fits_and_ends_in_an_ellipsis():
    face = Theme().typeface("body")
    short = face.shorten("Foundry Junction", 60)
    assert short.endswith("…")
    assert face.width(short) <= 60


def test_a_heading_borrows_the_arrow_that_its_font_lacks():
    theme = Theme()
    arrow, missing = (pygame.image.tobytes(theme.text(sign, "heading"), "RGBA") for sign in "→\U0002a6d0")
    assert arrow != missing


@pytest.mark.parametrize("text", ["", "\0", "a\tb", "\u200b", "\u0301", "😀", "\ud800"])
def test_any_text_renders_as_one_line(text):
    assert Theme().text(text).height == 18


def test_side_colours_can_be_read_on_a_panel():
    def luminance(colour):
        return sum(
            share * (part / 255) ** 2.2 for share, part in zip((0.21, 0.72, 0.07), colour, strict=False)
        )

    for colour in (*Theme.SIDES_LIGHT, Theme.MUTED):
        assert (luminance(colour) + 0.05) / (luminance(Theme.PANEL) + 0.05) >= 4.5
