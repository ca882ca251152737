"""Asking for a generated map, which then joins the player's own."""

import random
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from game.content.errors import BadFileError
from game.content.generator import RECIPES, SEEDS, SKIRMISHES, THEMES
from game.content.generator.recipes import Recipe, Size
from game.model.battle import Objective
from game.play.new_maps import name_for, place_for, write_map
from game.ui.kit import (
    Anchored,
    Button,
    Choice,
    Dialog,
    Label,
    Panel,
    Row,
    Screen,
    Scroll,
    TextField,
    Theme,
    Widget,
)

_KINDS = {
    "skirmish": "Two squads, on ground that is the same from both ends.",
    "chase": "A race along a winding road, with pursuers on your tail.",
}
_OBJECTIVES = {
    Objective.HOLD: "A close fight for the zone in the centre.",
    Objective.CONTROL: "Zones score as each round ends, and they keep moving.",
    Objective.SALVAGE: "A race for drops that land far from the fight.",
    Objective.HAUL: "Pick up a core by hand, and get it home by any means.",
}
_SIZES = {"Small": 0.8, "Medium": 1.0, "Large": 1.4}  # times the recipe's usual width and height
_MOST_DIGITS = 9


class RandomMapScreen(Screen):
    modal = True

    def __init__(self, on_made: Callable[[Path], object]) -> None:
        self.on_made = on_made
        self.kind, self.tileset, self.scale = "skirmish", random.choice(list(THEMES)), _SIZES["Medium"]
        self.objective, self.seed = Objective.HOLD, ""

    def build(self) -> Widget:
        sizes = {scale: name for name, scale in _SIZES.items()}
        seed = TextField(
            self.seed,
            partial(setattr, self, "seed"),
            on_submit=lambda _: self._make(),
            placeholder="Any",
            max_length=_MOST_DIGITS,
            id="seed",
            grow=1,
        )
        choices = [
            _line("Kind", self._choice("kind", {kind: kind.capitalize() for kind in RECIPES})),
            Label(_KINDS[self.kind], "small", Theme.MUTED, wrap=True),
            *self._objective(),
            _line("Ground", self._choice("tileset", {name: name.capitalize() for name in THEMES})),
            _line("Size", self._choice("scale", sizes)),
            Label("{}×{} squares.".format(*self._size), "small", Theme.MUTED),
            _line("Seed", seed),
            Label(
                "The same seed makes the same map. It is kept with your own maps.",
                "small",
                Theme.MUTED,
                wrap=True,
            ),
        ]
        buttons = [
            Button("Cancel", self.app.pop, action="back", id="cancel"),
            Button("Make map", self._make, look="primary", refusal=self._refusal, id="make map"),
        ]
        content = [Label("Random map", "heading"), Scroll(choices, gap=8), Row(buttons, gap=8, justify="end")]
        return Anchored(Panel(content, width=480, padding=(22, 18), gap=12))

    @property
    def _refusal(self) -> str | None:
        typed = self.seed.strip()
        return None if typed.isdecimal() or not typed else "A seed is a whole number. Leave it blank for any."

    @property
    def _recipe(self) -> Recipe:
        return SKIRMISHES[self.objective] if self.kind == "skirmish" else RECIPES[self.kind]

    @property
    def _size(self) -> Size:
        width, height = (2 * round(side * self.scale / 2) for side in self._recipe.usual)
        return width, height

    def _objective(self) -> list[Widget]:
        """For a chase it is greyed and not removed, so that no other control moves."""
        labels = {objective: objective.capitalize() for objective in SKIRMISHES}
        fixed = None if self.kind == "skirmish" else "A chase is always a run for the exit."
        choice, meaning = self._choice("objective", labels, fixed), fixed or _OBJECTIVES[self.objective]
        return [_line("Objective", choice), Label(meaning, "small", Theme.MUTED, wrap=True)]

    def _choice(self, field: str, labels: Mapping[Any, str], refusal: str | None = None) -> Widget:
        value = None if refusal else getattr(self, field)
        return Choice(labels, value, partial(setattr, self, field), refusal=refusal, id=field, grow=1)

    def _make(self) -> None:
        if self._refusal:
            return
        seed = int(self.seed.strip() or random.choice(SEEDS))
        sketch = self._recipe.draw(self.tileset, *self._size, seed)
        try:
            write_map(sketch, path := place_for(name_for(self.kind, sketch)))
        except BadFileError as error:
            self.app.push(Dialog("The map can't be saved", str(error)))
        else:
            self.app.pop()
            self.on_made(path)


def _line(name: str, control: Widget) -> Widget:
    return Row([Label(name, "strong", width=78), control], gap=8)
