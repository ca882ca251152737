"""The one table of key bindings. Screens and buttons speak of actions, never of keys."""

import sys
from collections.abc import Mapping, Sequence
from string import ascii_lowercase
from typing import NamedTuple

import pygame

from game.ui.kit.keyboard_layout import KeyboardLayout

_SHORT_NAMES = {pygame.K_ESCAPE: "Esc", pygame.K_RETURN: "Enter", pygame.K_DELETE: "Del"}
_ARROW_NAMES = {pygame.K_UP: "↑", pygame.K_LEFT: "←", pygame.K_DOWN: "↓", pygame.K_RIGHT: "→"}
_HELD = ("Ctrl+", "Shift+", "Alt+")
_FIRST_UNPRINTED = 1 << 30  # SDL numbers the keys that have no character from here


class Key(NamedTuple):
    """A key and the modifiers held with it."""

    code: int
    ctrl: bool = False
    shift: bool = False
    alt: bool = False

    @classmethod
    def of(cls, event: pygame.Event, layout: KeyboardLayout) -> "Key":
        """The key of a key event. Command counts as Ctrl, and both Enter keys are one."""
        return cls(
            pygame.K_RETURN if event.key == pygame.K_KP_ENTER else layout.in_latin(event.key),
            ctrl=bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)),
            shift=bool(event.mod & pygame.KMOD_SHIFT),
            alt=bool(event.mod & pygame.KMOD_ALT),
        )

    @classmethod
    def named(cls, name: str) -> "Key":
        """The key that `name` gives. Raises `ValueError` if there is none."""
        held = []
        for prefix in _HELD:
            held.append(name.lower().startswith(prefix.lower()))
            name = name[len(prefix) * held[-1] :]
        return cls(pygame.key.key_code(name), *held)

    @property
    def name(self) -> str:
        """How it is written in the settings, such as "Ctrl+Shift+Keypad +"."""
        held = (prefix for prefix, down in zip(_HELD, self[1:], strict=True) if down)
        return "".join(held) + pygame.key.name(self.code, use_compat=False)

    @property
    def bindable(self) -> bool:
        """Tab always moves the focus, and Ctrl, Shift and Alt only go with other keys."""
        modifier = pygame.K_LCTRL <= self.code <= pygame.K_RGUI or self.code == pygame.K_MODE
        return not modifier and self.code != pygame.K_TAB and bool(Key(self.code).name)

    @property
    def types(self) -> bool:
        """Whether a text field has a use for it."""
        return self.code < _FIRST_UNPRINTED or pygame.K_KP_DIVIDE <= self.code <= pygame.K_KP_PERIOD

    @property
    def label(self) -> str:
        """What a key cap shows, such as "Ctrl+Z"."""
        name = (_SHORT_NAMES | _ARROW_NAMES).get(self.code) or pygame.key.name(self.code).title()
        name = name or pygame.key.name(self.code, use_compat=False).title()  # beyond the English alphabet
        if len(name) > 1 and name.startswith("["):  # pygame's way of writing the keypad
            name = f"Num {name[1:-1]}"
        return "Ctrl+" * self.ctrl + "Alt+" * self.alt + "Shift+" * self.shift + name


class Binding(NamedTuple):
    action: str
    description: str
    keys: tuple[Key, ...]
    repeats: bool = False  # fires again and again while the key is held


# macOS keeps F11 for showing the desktop.
_FULL_SCREEN = (Key(pygame.K_F11), Key(pygame.K_RETURN, alt=True))[sys.platform == "darwin" :]
_BY_PLACE = [Key(ord(place)) for place in "wasdqe123456789"]  # chosen for where they are

GROUPS = {
    "Everywhere": (
        Binding("back", "Cancel, or go back", (Key(pygame.K_ESCAPE),)),
        Binding("confirm", "Confirm", (Key(pygame.K_RETURN),)),
        Binding("help", "Help", (Key(pygame.K_F1),)),
        Binding("full_screen", "Full screen", _FULL_SCREEN),
    ),
    "Orders": (
        Binding("end_turn", "End the turn", (Key(pygame.K_SPACE),)),
        Binding("melee", "Melee attack", (Key(pygame.K_1),)),
        Binding("ranged", "Ranged attack", (Key(pygame.K_2),)),
        Binding("special", "Special attack", (Key(pygame.K_3),)),
        Binding("ram", "Ram", (Key(pygame.K_4),)),
        Binding("grab", "Grab", (Key(pygame.K_g),)),
        Binding("spark", "Spend a Spark Point", (Key(pygame.K_p),)),
        Binding("skate", "Skate, or stand", (Key(pygame.K_t),)),
        Binding("vehicle", "Transform to or from a vehicle", (Key(pygame.K_v),)),
        Binding("brake", "Brake", (Key(pygame.K_b),)),
        Binding("board", "Board or mount", (Key(pygame.K_r),)),
        Binding("search", "Search", (Key(pygame.K_f),)),
        Binding("hack", "Hack", (Key(pygame.K_k),)),
        Binding("more", "More actions", (Key(pygame.K_m),)),
        Binding("undo", "Undo", (Key(pygame.K_z, ctrl=True), Key(pygame.K_BACKSPACE))),
        Binding("redo", "Redo", (Key(pygame.K_y, ctrl=True), Key(pygame.K_z, ctrl=True, shift=True))),
    ),
    "Driving": (
        Binding("throttle_up", "Throttle up", (Key(pygame.K_e),)),
        Binding("throttle_down", "Throttle down", (Key(pygame.K_q),)),
        Binding("stunt_turn", "Stunt: 90° turn", (Key(pygame.K_5),)),
        Binding("stunt_slip", "Stunt: side slip", (Key(pygame.K_6),)),
        Binding("stunt_dash", "Stunt: dash", (Key(pygame.K_7),)),
        Binding("stunt_hard_brake", "Stunt: hard brake", (Key(pygame.K_8),)),
        Binding("stunt_avoid", "Stunt: avoid collision", (Key(pygame.K_9),)),
    ),
    "Looking": (
        Binding("hint", "Hint", (Key(pygame.K_h),)),
        Binding("next_target", "Next target", (Key(pygame.K_n),)),
        Binding("next_route", "Attack from another square", (Key(pygame.K_j),)),
        Binding("threat", "Show where the enemy could attack", (Key(pygame.K_x),)),
        Binding("inspect", "Inspect a unit", (Key(pygame.K_i),)),
        Binding("log", "Battle log", (Key(pygame.K_l),)),
        Binding("centre", "Centre on the active unit", (Key(pygame.K_c),)),
        Binding("grid", "Grid, and its coordinates", (Key(pygame.K_o),)),
        Binding("zoom_in", "Zoom in", (Key(pygame.K_EQUALS), Key(pygame.K_KP_PLUS)), repeats=True),
        Binding("zoom_out", "Zoom out", (Key(pygame.K_MINUS), Key(pygame.K_KP_MINUS)), repeats=True),
    ),
    "Cursor and camera": (
        Binding("cursor_up", "Cursor up", (Key(pygame.K_UP),), repeats=True),
        Binding("cursor_left", "Cursor left", (Key(pygame.K_LEFT),), repeats=True),
        Binding("cursor_down", "Cursor down", (Key(pygame.K_DOWN),), repeats=True),
        Binding("cursor_right", "Cursor right", (Key(pygame.K_RIGHT),), repeats=True),
        Binding("pan_up", "Pan up", (Key(pygame.K_w),)),
        Binding("pan_left", "Pan left", (Key(pygame.K_a),)),
        Binding("pan_down", "Pan down", (Key(pygame.K_s),)),
        Binding("pan_right", "Pan right", (Key(pygame.K_d),)),
    ),
    "Files": (
        Binding("quick_save", "Quick save", (Key(pygame.K_F6),)),
        Binding("quick_load", "Quick load", (Key(pygame.K_F9),)),
        Binding("reload", "Reload the map", (Key(pygame.K_F5),)),
    ),
    "Sandbox": (
        Binding("next_tool", "Next tool", (Key(pygame.K_F2),)),
        Binding("remove", "Remove the unit", (Key(pygame.K_DELETE),)),
    ),
}
BINDINGS = tuple(binding for group in GROUPS.values() for binding in group)


def usual_bindings(layout: KeyboardLayout) -> dict[str, Binding]:
    """A key that the layout lacks, or has where panning is, gives way to the one in its place, or a spare."""
    moved = {key: Key(layout.at(key.code)) for key in _BY_PLACE}
    if not layout.lacks(pygame.K_PLUS) and Key(pygame.K_PLUS) not in moved.values():
        moved[Key(pygame.K_EQUALS)] = Key(pygame.K_PLUS)
    rest = [key for binding in BINDINGS for key in binding.keys if key not in moved]
    moved |= {key: key for key in rest if not layout.lacks(key.code) and key not in moved.values()}
    for key in rest:
        keys = (key._replace(code=code) for code in (layout.at(key.code), *map(ord, ascii_lowercase)))
        free = (other for other in keys if not layout.lacks(other.code) and other not in moved.values())
        moved.setdefault(key, next(free, key))
    return {
        binding.action: binding._replace(keys=tuple(map(moved.__getitem__, binding.keys)))
        for binding in BINDINGS
    }


class Keys:
    """The bindings in force on one layout. A key belongs to at most one action."""

    def __init__(self, layout: KeyboardLayout | None = None) -> None:
        self.use(layout or KeyboardLayout())

    def use(self, layout: KeyboardLayout) -> None:
        """Go back to the usual bindings, as they fall on this layout."""
        self.layout, self.usual = layout, usual_bindings(layout)
        self.bindings = dict(self.usual)

    def binding_for(self, key: Key) -> Binding | None:
        """Shift is overlooked unless it is bound, because some layouts need it for digits and signs."""
        for wanted in (key, key._replace(shift=False)):
            for binding in self.bindings.values():
                if wanted in binding.keys:
                    return binding
        return None

    def label(self, action: str) -> str:
        """The key cap of an action's first key; empty if it has none."""
        keys = self.bindings[action].keys
        return keys[0].label if keys else ""

    @property
    def changes(self) -> dict[str, tuple[str, ...]]:
        """The names of the keys of each action that is not as it came, for the settings."""
        changed = (binding for action, binding in self.bindings.items() if binding != self.usual[action])
        return {binding.action: tuple(key.name for key in binding.keys) for binding in changed}

    def adopt(self, changes: Mapping[str, Sequence[str]]) -> str | None:
        """The usual bindings with these changes. Returns what to tell the player of any that are unusable."""
        self.bindings = dict(self.usual)
        unusable = []
        for action, names in changes.items():
            try:
                keys = [Key.named(name) for name in names]
            except ValueError:
                keys = []
            if action in self.bindings and keys and all(key.bindable for key in keys):
                self.rebind(action, *(key._replace(code=self.layout.in_latin(key.code)) for key in keys))
            else:
                unusable.append(f"{action} = {', '.join(names)}")
        if not unusable:
            return None
        return f"These keys in settings.toml can't be used: {'; '.join(unusable)}. Set them under Controls."

    def rebind(self, action: str, *keys: Key) -> None:
        """Give an action just these keys. One that this leaves keyless gets the old keys."""
        spare = tuple(key for key in self.bindings[action].keys if key not in keys)
        for other in list(self.bindings.values()):
            if other.action != action and set(other.keys) & set(keys):
                kept = tuple(own for own in other.keys if own not in keys)
                self.bindings[other.action] = other._replace(keys=kept or spare)
                spare = spare if kept else ()
        self.bindings[action] = self.bindings[action]._replace(keys=keys)
