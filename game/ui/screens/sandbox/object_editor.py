"""The rows in which one of a scenario's objects is edited."""

from collections.abc import Iterator, Mapping
from functools import partial

from msgspec.structs import replace

from game.content.fields import Fields, tidy
from game.content.generator.layers import rectangle
from game.model.battle import MAX_SIDES
from game.model.geometry import Heading
from game.model.sheet import Kind
from game.model.unit import Mode
from game.play.editor.draft import AREAS, MapThing, box_around
from game.play.sandbox import designing
from game.ui.kit import Button, Row, Widget
from game.ui.screens.sandbox.card_picker import CardPicker
from game.ui.screens.sandbox.form import HIGH, FormRows, aside, choice, cycle, line, switch
from game.ui.screens.sandbox.palette import UnitPalette
from game.ui.screens.sandbox.position_editor import PositionEditor

_SIDES = {str(side): str(side) for side in range(1, MAX_SIDES + 1)}


class ObjectEditor:
    def __init__(self, position: PositionEditor, palette: UnitPalette) -> None:
        self._position, self._palette = position, palette
        self._form = FormRows(position.app, position.stage)

    def rows(self, thing: MapThing) -> list[Widget]:
        name = self._form.field(
            "name", thing.name, lambda text: self._change(replace(thing, name=text), "name")
        )
        name.grow, name.placeholder = 1, "Its name"
        remove = partial(self._position.design, partial(designing.remove_thing, thing=thing))
        top = Row([name, Button("Remove", remove, action="remove", height=HIGH, id="remove")])
        return [top, *self._own(thing), *self._size(thing)]

    def _own(self, thing: MapThing) -> Iterator[Widget]:
        match thing.kind:
            case "zone":
                yield self._side(thing, "Held by", "Any")
                yield self._rounds(thing, "Live in rounds", "always")
                yield aside("For control, a zone may be live only at times: write them like 2-4, 9.")
            case "exit" | "home":
                yield self._side(thing, "For side", "Any")
            case "deploy":
                yield self._side(thing, "For side")
            case "trap":
                yield self._side(thing, "Laid by", "None")
                yield self._number(thing, "stealth", 2, 0)
            case "pickup":
                yield self._card(thing)
            case "terminal":
                yield from self._terminal(thing)
            case "reinforcement":
                yield from self._reinforcement(thing)

    def _terminal(self, thing: MapThing) -> Iterator[Widget]:
        sandbox = self._position.sandbox
        doors = [each.name for each in sandbox.draft.things if each.kind == "door"]
        turrets = [unit.name for unit in sandbox.battle.units.values() if unit.sheet.kind is Kind.TURRET]
        yield self._number(thing, "difficulty", 10, 5)
        yield self._flag(thing, "goal", "Counts for the hack goal")
        yield self._flag(thing, "reveals", "Shows hidden enemies")
        for key, verb, names in (("doors", "Opens", doors), ("turrets", "Takes over", turrets)):
            wired = {tidy(name): name.strip() for name in thing.get(key).split(",") if name.strip()}
            # One that has gone or been renamed is still listed, so that it can be switched off.
            for word, name in (wired | {tidy(name): name for name in names if name.strip()}).items():
                others = [each for known, each in wired.items() if known != word]
                wire = partial(self._wire, thing, key, others, name)
                yield switch(f"{key} {name}", f"{verb} {name}", word in wired, wire)
        if not (doors or turrets):
            yield aside("Place a door, or a turret from Units, and it can be wired up here.")

    def _wire(self, thing: MapThing, key: str, others: list[str], name: str, on: bool) -> None:
        self._set(thing, key, ", ".join([*others, name] if on else others))

    def _reinforcement(self, thing: MapThing) -> Iterator[Widget]:
        yield self._side(thing, "For side")
        yield self._rounds(thing, "In rounds", "4, 7")
        yield self._flag(thing, "returns", "A lost unit comes back")
        if not _fields(thing).flag("returns"):
            files = self._position.sandbox.maker.library.sheet_files
            yield self._cycle(thing, "sheet", {"": "Plain"} | {name: name.capitalize() for name in files})
        yield self._cycle(thing, "mode", {"": "Usual"} | {mode.value: mode.capitalize() for mode in Mode})
        yield self._cycle(thing, "heading", {each.name.lower(): each.name for each in Heading}, "e")

    def _size(self, thing: MapThing) -> Iterator[Widget]:
        """Changing it makes any other shape a rectangle."""
        if thing.kind not in AREAS or not thing.squares:
            return
        (left, top, width, height), board = box_around(thing.squares), self._position.sandbox.battle.board

        def resize(across: int, down: int) -> None:
            self._change(replace(thing, squares=tuple(rectangle(left, top, across, down))), "size")

        yield self._form.number("width", "Width", width, 1, board.width - left, lambda n: resize(n, height))
        yield self._form.number("height", "Height", height, 1, board.height - top, partial(resize, width))

    def _side(self, thing: MapThing, name: str, nobody: str = "") -> Widget:
        options, side = ({"": nobody} if nobody else {}) | _SIDES, thing.get("side")
        value = side if side in options else next(iter(options))
        return choice("side", name, options, value, partial(self._set, thing, "side"))

    def _rounds(self, thing: MapThing, name: str, usual: str) -> Widget:
        return self._form.text(
            "rounds", name, thing.get("rounds"), partial(self._set, thing, "rounds"), usual
        )

    def _number(self, thing: MapThing, key: str, usual: int, least: int) -> Widget:
        value = _fields(thing).number(key, usual, least, 99)
        return self._form.number(
            key, key.capitalize(), value, least, 99, lambda n: self._set(thing, key, str(n))
        )

    def _flag(self, thing: MapThing, key: str, name: str) -> Widget:
        return switch(key, name, _fields(thing).flag(key), lambda on: self._set(thing, key, "true" * on))

    def _cycle(self, thing: MapThing, key: str, options: Mapping[str, str], usual: str = "") -> Widget:
        return cycle(
            key, key.capitalize(), options, tidy(thing.get(key)) or usual, partial(self._set, thing, key)
        )

    def _card(self, thing: MapThing) -> Widget:
        cards, app = self._palette.cards, self._position.app
        held = cards.get(tidy(thing.get("card")))
        picker = partial(CardPicker, cards.values(), lambda card: self._set(thing, "card", card.id))
        return line(
            "Card",
            Button(held.name if held else "Choose", lambda: app.push(picker()), height=HIGH, id="card"),
        )

    def _set(self, thing: MapThing, key: str, value: str) -> None:
        self._change(thing.with_values({key: value}), key)

    def _change(self, thing: MapThing, what: str) -> None:
        self._position.design(
            partial(designing.change_thing, thing=thing, gesture=(thing.id, "object", what))
        )


def _fields(thing: MapThing) -> Fields:
    return Fields("", thing.properties, [])
