"""Other layouts, input methods and scripts."""

import os

import pygame
import pytest

from game.ui import desktop
from game.ui.common.battle_codes import CodeScreen
from game.ui.kit.fonts import REGULAR, Typeface
from game.ui.kit.keyboard_layout import KeyboardLayout
from game.ui.kit.keys import Key, Keys
from tests.ui.driver import Driver

US = "1234567890-= qwertyuiop[] asdfghjkl;' zxcvbnm,./"
LAYOUTS = {
    "us": US,
    "russian": "1234567890-= йцукенгшщзхъ фывапролджэ ячсмитьбю.",
    "greek": "1234567890-= ;ςερτυθιοπ[] ασδφγηξκλ΄' ζχψωβνμ,./",  # noqa: RUF001
    "german": "1234567890ß= qwertzuiopü+ asdfghjklöä yxcvbnm,.-",  # SDL calls its dead key "="
    "azerty": "1234567890)= azertyuiop^$ qsdfghjklmù wxcvbn,;:!",
    "czech": "+ěščřžýáíé=´ qwertzuiopú) asdfghjklů§ yxcvbnm,.-",  # noqa: RUF001
    "dvorak": "1234567890[] ',.pyfgcrl/= aoeuidhtns- ;qjkxbmwvz",
    "colemak": "1234567890-= qwfpgjluy;[] arstdhneio' zxcvbkm,./",
}


def keys_on(name):
    pygame.display.init()
    return Keys(KeyboardLayout(dict(zip(map(ord, US), map(ord, LAYOUTS[name]), strict=True))))


def action(keys, character, mod=0):
    key = Key.of(pygame.Event(pygame.KEYDOWN, key=ord(character), mod=mod), keys.layout)
    return (binding := keys.binding_for(key)) and binding.action


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_action_that_a_us_keyboard_types_has_a_key(name):
    keys, typed = keys_on(name), {action(keys_on("us"), character) for character in US}
    assert {action(keys, character) for character in LAYOUTS[name]} == typed


@pytest.mark.parametrize("name", LAYOUTS)
def test_panning_goes_by_place(name):
    cluster = [LAYOUTS[name][US.index(place)] for place in "wasd"]
    assert [action(keys_on(name), key) for key in cluster] == ["pan_up", "pan_left", "pan_down", "pan_right"]


@pytest.mark.parametrize(
    ("name", "key"), [("russian", "я"), ("greek", "ζ"), ("german", "z"), ("azerty", "z")]
)
def test_undo_is_the_key_marked_z(name, key):
    assert action(keys_on(name), key, pygame.KMOD_LCTRL) == "undo"


@pytest.mark.parametrize(
    ("name", "labels"),
    [("us", "= - W T"), ("german", "+ - W T"), ("azerty", "= ) Z T"), ("russian", "= - W T")],
)
def test_labels_are_what_is_printed_on_the_keys(name, labels):
    assert [
        keys_on(name).label(each) for each in ("zoom_in", "zoom_out", "pan_up", "skate")
    ] == labels.split()


def test_a_key_chosen_in_either_alphabet_works():
    keys = keys_on("russian")
    assert keys.adopt({"skate": ["U"], "brake": ["н"]}) is None
    assert (action(keys, "г"), action(keys, "н")) == ("skate", "brake")  # noqa: RUF001


def test_the_desktops_layout_is_read_and_read_again(monkeypatch):
    with Driver(CodeScreen()) as player:
        assert player.app.keys.label("pan_up") == "W"
        monkeypatch.setattr(KeyboardLayout, "current", lambda: keys_on("azerty").layout)
        player.post(pygame.KEYMAPCHANGED)
        assert player.app.keys.label("pan_up") == "Z"


def test_a_composition_shows_in_its_field_and_keeps_enter(monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    with Driver(CodeScreen()) as player:
        field = player.find("code").rect

        def looks():
            player.app.draw()
            return pygame.image.tobytes(player.app.surface.subsurface(field), "RGB")

        empty = looks()
        player.post(pygame.TEXTEDITING, text="nihon", start=5, length=0)
        player.press("return")
        assert (looks() != empty, places) == (True, [list(field)])
        assert (player.screen.text, player.screen.problem) == ("", "")
        player.post(pygame.TEXTINPUT, text="日本")
        player.press("return")
        assert (player.screen.text, bool(player.screen.problem)) == ("日本", True)


def test_a_hebrew_name_starts_at_the_right():
    pygame.font.init()
    face = Typeface(REGULAR, 20)
    assert "".join(run for _, run in face._runs("Hit: שלום 7")) == "Hit: 7 םולש"


def test_the_hints_are_set_before_video_starts(monkeypatch):
    hints, init = [], pygame.display.init
    monkeypatch.delenv("SDL_WINDOWS_DPI_AWARENESS", raising=False)
    monkeypatch.setattr(
        pygame.display, "init", lambda: hints.append(os.getenv("SDL_WINDOWS_DPI_AWARENESS")) or init()
    )
    desktop.has_display()
    assert (hints, pygame.display.get_allow_screensaver()) == (["permonitorv2"], True)
