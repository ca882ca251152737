import random

import pygame
import pytest

from game.ui.kit.keys import BINDINGS, Key, Keys


def test_no_action_or_key_is_listed_twice():
    keys = [key for binding in BINDINGS for key in binding.keys]
    assert len(set(keys)) == len(keys)
    assert len(Keys().bindings) == len(BINDINGS)


@pytest.mark.parametrize(
    ("key", "label"),
    [
        (Key(pygame.K_t), "T"),
        (Key(pygame.K_SPACE), "Space"),
        (Key(pygame.K_ESCAPE), "Esc"),
        (Key(pygame.K_KP_PLUS), "Num +"),
        (Key(pygame.K_LEFTBRACKET), "["),
        (Key(pygame.K_z, ctrl=True, shift=True), "Ctrl+Shift+Z"),
    ],
)
def test_key_caps(key, label):
    assert key.label == label


def test_shift_is_overlooked_unless_it_is_bound_but_ctrl_never_is():
    keys, shifted = Keys(), Key(pygame.K_t, shift=True)
    assert keys.binding_for(shifted).action == "skate"
    assert keys.binding_for(Key(pygame.K_t, ctrl=True)) is None
    keys.rebind("brake", shifted)
    assert keys.binding_for(shifted).action == "brake"


def test_taking_an_actions_only_key_swaps_the_two():
    keys = Keys()
    keys.rebind("skate", Key(pygame.K_v))
    assert (keys.label("skate"), keys.label("vehicle")) == ("V", "T")
    assert Keys().label("skate") == "T"


def test_taking_one_of_two_keys_leaves_the_other():
    keys = Keys()
    keys.rebind("skate", Key(pygame.K_EQUALS))
    assert keys.label("zoom_in") == "Num +"
    assert keys.binding_for(Key(pygame.K_t)) is None


def test_any_run_of_rebindings_leaves_each_key_one_action_and_survives_storing():
    pygame.display.init()
    keys, chance = Keys(), random.Random(1)
    choices = [key for binding in BINDINGS for key in binding.keys]
    choices += [Key(ord("ж")), Key(ord("é"), alt=True), Key(pygame.K_PLUS, ctrl=True, shift=True)]
    for _ in range(200):
        keys.rebind(chance.choice(BINDINGS).action, chance.choice(choices))
        bound = [key for binding in keys.bindings.values() for key in binding.keys]
        assert len(set(bound)) == len(bound)
        assert all(map(keys.label, keys.bindings))
        stored = Keys()
        assert (stored.adopt(keys.changes), stored.bindings) == (None, keys.bindings)


@pytest.mark.parametrize("bad", [{"fly": ["J"]}, {"skate": ["Wobble"]}, {"skate": ["Tab"]}, {"skate": []}])
def test_an_unusable_stored_key_is_named_and_the_rest_are_kept(bad):
    pygame.display.init()
    keys = Keys()
    assert f"{next(iter(bad))} =" in keys.adopt({**bad, "brake": ["ctrl+j"]})
    assert (keys.label("skate"), keys.label("brake")) == ("T", "Ctrl+J")
