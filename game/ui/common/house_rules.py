"""The switch for lasting damage, which setup and the sandbox share."""

from collections.abc import Callable

from msgspec.structs import replace

from game.model.battle import Battle
from game.rules.rulebooks import rulebook
from game.ui.common.page import OFF_ON
from game.ui.kit import Choice


def lasting_damage(battle: Battle, on_change: Callable[[bool], object]) -> Choice[bool]:
    """It is greyed, and on, under a rulebook in which HP never refills."""
    options = battle.options
    can_refill = rulebook(battle).refills(replace(options, lasting_damage=False))
    fixed = None if can_refill else f"Under {options.book} damage always lasts."
    return Choice(
        OFF_ON, options.lasting_damage or not can_refill, on_change, refusal=fixed, id="lasting_damage"
    )
