"""The rules that the setup screen offers."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.model.battle import Battle, Book, Initiative
from game.play.setup_choices import SetupChoices
from game.rules import initiative
from game.text.house_rules import house_summary
from game.ui.common.characters import BOOKS, BUDGET_NAMES
from game.ui.common.house_rules import house_rules_button
from game.ui.common.page import OFF_ON, option
from game.ui.kit import Choice, Column, Host, Label, Theme, Widget

_BOOKS = {
    Book.D8: "Quick to learn: roll one d8 under your stat.",
    Book.TWO_D6: "Opposed rolls, wounds, and two Actions if you stand still.",
}
_METHODS = {
    Initiative.TWO_D8: ("2d8", "Each unit rolls 2d8 + Speed, and the highest goes first."),
    Initiative.TWO_D6: ("2d6", "Each unit rolls 2d6 + Speed + Rank, and the highest goes first."),
    Initiative.SPEED: ("Speed", "The fastest unit goes first."),
    Initiative.NO_ORDER: ("No order", "Sides alternate, and each moves its units in any order."),
}
_EXPLORING = {
    False: "Initiative is settled before the first move.",
    True: "There is no order until the first attack on a unit.",
}
_NO_HOUSE_RULES = "Switches for the tabletop's exact words, and for lasting damage."


def rule_options(app: Host, choices: SetupChoices, seated: Callable[[], Battle]) -> list[Widget]:
    """`seated` gives the battle that the choices make, as they change."""
    battle = seated()
    options, method = battle.options, initiative.method(battle)
    methods = {method: name for method, (name, _) in _METHODS.items()}
    house = house_rules_button(app, seated, choices.switches.update)
    budget = Choice(BUDGET_NAMES, choices.budget, partial(setattr, choices, "budget"), id="budget")

    def choice(field: str, labels: Mapping[Any, str], value: object) -> Widget:
        def change(chosen: object) -> None:
            choices.rules = replace(choices.rules, **{field: chosen})

        return Choice(labels, value, change, id=field)

    return [
        option("Rulebook", choice("book", BOOKS, options.book), _BOOKS[options.book]),
        option("Initiative", choice("initiative", methods, method), _METHODS[method][1]),
        option("Explore first", choice("explore", OFF_ON, options.explore), _EXPLORING[options.explore]),
        option("Budget", budget, "What a side may spend on a squad of its own choosing."),
        Column(
            [house, Label(house_summary(battle) or _NO_HOUSE_RULES, "small", Theme.MUTED, wrap=True)], gap=3
        ),
    ]
