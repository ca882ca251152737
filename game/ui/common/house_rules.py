"""The switch for lasting damage, which setup and the sandbox share."""

from collections.abc import Callable

from game.model.battle import Battle
from game.rules.rulebooks import rulebook_for
from game.ui.common.page import OFF_ON
from game.ui.kit import Choice


def lasting_damage(battle: Battle, on_change: Callable[[bool], object]) -> Choice[bool]:
    """It is greyed, and on, under a rulebook in which HP never refills."""
    options = battle.options
    can_refill = rulebook_for(options.book, frozenset()).refills
    fixed = None if can_refill else f"Under {options.book} damage always lasts."
    return Choice(
        OFF_ON, options.lasting_damage or not can_refill, on_change, refusal=fixed, id="lasting_damage"
    )
