"""A small widget kit. A screen builds a fresh tree from its own state whenever that changes.

    class Garage(Screen):
        fuel = 3

        def build(self) -> Widget:
            full = "The tank is full" if self.fuel == 5 else None
            panel = Panel([
                Label("Garage", "heading"),
                Row([Meter(self.fuel, 5, grow=1), Chip(f"{self.fuel}/5", Theme.EXTRA)]),
                Button("Refuel", self.refuel, look="primary", refusal=full, id="refuel"),
                Button("Leave", self.app.pop, action="back", id="leave"),
            ], width=260)
            return Layers([Anchored(panel, "bottom_left")])

        def refuel(self) -> None:
            self.fuel += 1

Using a widget rebuilds its screen; after any other change, call `refresh()`. Focus, hover, drags and
scrolling outlive a rebuild by each widget's `id`, which is never its label: words may change.
Sizes are in interface units: the window holds at least 1280×720 of them at an interface scale of 100%,
and at least 800×450 at any.
"""

from game.ui.kit.buttons import Button, Link, Pressable
from game.ui.kit.dialog import Dialog
from game.ui.kit.display import Canvas, Chip, ImageBox, Label, Meter
from game.ui.kit.inputs import Choice, Slider, TextField
from game.ui.kit.layers import Anchored, Floating, Layers
from game.ui.kit.layout import Column, Panel, Row, Spacer
from game.ui.kit.panel_cache import PanelCache
from game.ui.kit.part import ScreenPart
from game.ui.kit.screen import Host, Screen
from game.ui.kit.scroll import Scroll
from game.ui.kit.shapes import Colour, Point, Size, mix
from game.ui.kit.stage import Stage
from game.ui.kit.theme import Style, Theme
from game.ui.kit.widget import Widget

__all__ = [
    "Anchored",
    "Button",
    "Canvas",
    "Chip",
    "Choice",
    "Colour",
    "Column",
    "Dialog",
    "Floating",
    "Host",
    "ImageBox",
    "Label",
    "Layers",
    "Link",
    "Meter",
    "Panel",
    "PanelCache",
    "Point",
    "Pressable",
    "Row",
    "Screen",
    "ScreenPart",
    "Scroll",
    "Size",
    "Slider",
    "Spacer",
    "Stage",
    "Style",
    "TextField",
    "Theme",
    "Widget",
    "mix",
]
