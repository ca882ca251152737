"""The builder's four tabs, each of which edits one side of a character."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.content.library import Library
from game.model.battle import Book
from game.model.card import Card
from game.model.sheet import STATS, Form, Motive, Sheet
from game.model.unit import Mode
from game.rules.characters import building
from game.rules.characters.prices import card_price
from game.text.cards import describe
from game.text.readings import MOTIVES, STAT_USES
from game.text.words import form_text
from game.ui.board.looks import colour_of, own_paint
from game.ui.common.characters import LONGEST_NAME
from game.ui.common.page import grid, section
from game.ui.kit import (
    Button,
    Chip,
    Choice,
    Column,
    Host,
    ImageBox,
    Label,
    Meter,
    Pressable,
    Row,
    TextField,
    Theme,
    Widget,
)

PAINTS = {
    "Crimson": "#b02a3a",
    "Flame": "#e8542f",
    "Amber": "#f09a2a",
    "Yellow": "#f0c93a",
    "Lime": "#9ac43a",
    "Olive": "#4f7d4a",
    "Teal": "#2fc4c0",
    "Cobalt": "#2f6fe0",
    "Violet": "#8a4fe0",
    "Rose": "#e86a9a",
    "Rust": "#8a5a3a",
    "Soot": "#3a3f4c",
    "Pearl": "#e6e9ef",
}
GLOWS = {
    "Ice": "#9fe8ff",
    "Mint": "#a8ff9f",
    "Gold": "#ffe08a",
    "Ember": "#ff8a4a",
    "Pink": "#ff9fd8",
    "White": "#ffffff",
}
_RECRUIT = "Rookie"
_LONGEST_LINE = 80
_MINUS = "\N{MINUS SIGN}"


class BuilderTabs:
    """They show `sheet`, and tell `change` of each field that the player sets."""

    def __init__(
        self, app: Host, library: Library, sheet: Sheet, change: Callable[[str, object], None]
    ) -> None:
        self.app, self.library, self.sheet, self.change = app, library, sheet, change

    def body(self) -> list[Widget]:
        sheet, left = self.sheet, building.points_left(self.sheet)
        sizes = Choice(
            {n: str(n) for n in building.SIZES}, sheet.size, partial(self.change, "size"), id="size"
        )
        colour = Theme.SUCCESS if left == 0 else Theme.EXTRA if left > 0 else Theme.THREAT
        count = f"{left} left" if left >= 0 else f"{-left} over"
        points = section(f"{building.POINTS + sheet.earned} points")
        return [
            self._field("name", "Name", LONGEST_NAME),
            _named("Size", sizes),
            _note(f"{sheet.height} m tall. Size takes no stat points, but it sets the price."),
            Row([points, Chip(count, colour, id="points")], justify="between"),
            *map(self._stat, STATS),
        ]

    def look(self) -> list[Widget]:
        form = self.sheet.form
        return [
            section("Form"),
            *grid([self._form(self.library.forms[name]) for name in building.FORMS], 4, 6),
            _note(f"{form.name.capitalize()}: {form_text(form)}."),
            section("Paint"),
            *self._swatches("paint", PAINTS),
            section("Glow"),
            *self._swatches("glow", GLOWS),
            _note("In battle it wears its side's paint, and keeps its own glow."),
        ]

    def cards(self) -> list[Widget]:
        carried = self.sheet.cards
        full = f"It can carry {building.MAX_CARDS} cards" if len(carried) >= building.MAX_CARDS else None
        own = [
            self._card(card, (*carried[:at], *carried[at + 1 :]), f"drop {at}", selected=True)
            for at, card in enumerate(carried)
        ]
        return [
            section(f"Carried: {len(carried)} of {building.MAX_CARDS}"),
            *own,
            _note("Pick a card to put it back." if carried else "It always forms a plain blade and blaster."),
            section("On offer, with prices under d8 / 2d6"),
            *(
                self._card(card, (*carried, card), card.id, refusal=full)
                for card in self.library.cards.values()
            ),
        ]

    def story(self) -> list[Widget]:
        motive = self.sheet.motive
        motives = [
            Button(each.capitalize(), partial(self.change, "motive", each), selected=each is motive, id=each)
            for each in Motive
        ]
        return [
            self._field("gender", "Gender", LONGEST_NAME, "In any words"),
            self._field("faction", "Faction", LONGEST_NAME, "Dawn Guard, or one of your own"),
            self._field("role", "Role", LONGEST_NAME, "Scout, medic, brawler…"),
            self._field("motto", "In a line", _LONGEST_LINE, "What others say of it"),
            self._field("last_word", "Last word", _LONGEST_LINE, "What it says when it is taken out"),
            section("Motive"),
            *grid(motives, 3, 6),
            _note(f"{MOTIVES[motive] if motive else 'Pick one.'} Keeping to it earns a Spark Point."),
        ]

    def _field(self, name: str, label: str, longest: int, prompt: str = "") -> Widget:
        text = getattr(self.sheet, name)
        change = partial(self.change, name)
        field = TextField(
            text, change, placeholder=prompt, max_length=longest, suggested=text == _RECRUIT, id=name
        )
        return _named(label, field)

    def _stat(self, stat: str) -> Widget:
        value = self.sheet.stat(stat)

        def step(sign: str, by: int) -> Widget:
            refusal = building.why_not_step(self.sheet, stat, by)
            change = partial(self.change, stat, value + by)
            return Button(sign, change, id=f"{stat} {by:+}", refusal=refusal, width=34, height=30)

        words = [
            Row(
                [
                    Label(stat.capitalize(), "strong", width=80),
                    Meter(value, building.MOST_STAT, Theme.MOVE, grow=1),
                ]
            ),
            _note(STAT_USES[stat]),
        ]
        number = Label(str(value), "number", align="centre", width=28)
        return Row([Column(words, gap=0, grow=1), step(_MINUS, -1), number, step("+", 1)], gap=4)

    def _form(self, form: Form) -> Widget:
        paint, sprites = own_paint(self.sheet), self.app.sprites
        picture = ImageBox(lambda size: sprites.figure(form.name, Mode.VEHICLE, paint, min(size)), height=62)
        tile = Column([picture, Label(form.name.capitalize(), "chip", align="centre")], gap=0)
        chosen = form.name == self.sheet.form.name
        return Pressable(tile, partial(self.change, "form", form), id=form.name, selected=chosen, padding=3)

    def _swatches(self, field: str, shades: dict[str, str]) -> list[Widget]:
        swatches = [
            Pressable(
                Row([Chip("", colour_of(shade), radius=4, height=22, grow=1)]),
                partial(self.change, field, shade),
                id=f"{field} {name.lower()}",
                hint=name,
                selected=shade == getattr(self.sheet, field),
                padding=4,
            )
            for name, shade in shades.items()
        ]
        return grid(swatches, 7, 4)

    def _card(
        self,
        card: Card,
        then: tuple[Card, ...],
        id: str,
        *,
        selected: bool = False,
        refusal: str | None = None,
    ) -> Widget:
        icon = ImageBox(lambda size: self.app.icons.card(card.icon, size[0]), width=32, height=32)
        cost = Chip(" / ".join(str(card_price(card, book)) for book in Book), Theme.INK)
        name = Row([Label(card.name, "strong", grow=1, ellipsis=True), cost])
        row = Row([icon, Column([name, _note(describe(card))], gap=0, grow=1)], gap=8)
        return Pressable(row, partial(self.change, "cards", then), id=id, selected=selected, refusal=refusal)


def recruit(library: Library) -> Sheet:
    """A legal character to start from."""
    colours = {"paint": PAINTS["Amber"], "glow": GLOWS["Ice"]}
    return replace(Sheet(_RECRUIT, motive=Motive.DAREDEVIL, form=library.forms["racer"]), **colours)


def _named(label: str, control: Widget) -> Widget:
    control.grow = 1
    return Row([Label(label, "strong", width=68), control])


def _note(text: str) -> Widget:
    return Label(text, "small", Theme.MUTED, wrap=True)
