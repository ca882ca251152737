"""A card for each unit, four to a page: what it rolls, how far it goes, and boxes to mark."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from reportlab.lib.colors import Color
from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from game.model.battle import Battle
from game.model.card import BUILT_IN, Card
from game.model.sheet import STATS, Kind
from game.model.unit import Category, Mode
from game.printing.fonts import Font, shortened
from game.printing.pictures import draw_card_icon, draw_figure
from game.printing.pieces import Piece
from game.printing.plotter import Artwork, Plotter
from game.printing.requests import Artist
from game.printing.rolls import TableRolls
from game.printing.style import WHITE, PrintStyle
from game.printing.symbols import draw_token
from game.printing.tracks import BOX, draw_boxes, draw_health, draw_stat, draw_ticks
from game.printing.typesetting import Cell, Typesetter, height_of
from game.rules.combat.weapons import distinct_cards
from game.rules.rulebooks import rulebook
from game.text.readings import identity
from game.text.words import category_name, form_text

CARDS_A_PAGE = 4
_GAP = 3 * mm
_PAD = 7
_BAND = 30
_PORTRAIT = 52
_MOST_CARDS_SHOWN = 12
_SCALES = [percent / 100 for percent in range(100, 55, -4)]
_CONDITIONS = ("Braced", "Rallied", "Stunned", "Held", "Repaired", "Rolling", "No control")


def card_rows(battle: Battle, pieces: Sequence[Piece], artist: Artist, style: PrintStyle) -> list[Flowable]:
    width, height = (style.width - _GAP) / 2, style.height / 2 - 0.01

    def paint(pair: Sequence[Piece], plotter: Plotter) -> None:
        for at, piece in enumerate(pair):
            with plotter.moved(at * (width + _GAP), 0):
                _UnitCard(plotter, battle, piece, artist, width).draw(height - _GAP)

    pairs = (pieces[at : at + 2] for at in range(0, len(pieces), 2))
    return [Artwork(style, style.width, height, partial(paint, pair)) for pair in pairs]


class _UnitCard:
    def __init__(self, plotter: Plotter, battle: Battle, piece: Piece, artist: Artist, width: float) -> None:
        self.plotter, self.style, self.battle, self.artist = plotter, plotter.style, battle, artist
        self.tag, self.unit, self.sheet = piece.tag, piece.unit, piece.unit.sheet
        self.rolls = TableRolls(battle, self.sheet)
        self.width, self.inner = width, width - 2 * _PAD
        self.colour: Color = self.style.side(battle.colour(self.unit.side))
        self.setter = Typesetter(self.style, self.inner, 7.8)

    def draw(self, height: float) -> None:
        plotter = self.plotter
        self._band()
        with plotter.moved(_PAD, _BAND + 4):
            self._stats()
        top = _BAND + _PORTRAIT + 7
        with plotter.moved(_PAD, height - _PAD):
            tracks = self._tracks()
        self._fit_body(top, height - top - tracks - _PAD - 3)
        plotter.rect((0, 0, self.width, height), line=self.colour, width=1.1, radius=5)

    def _fit_body(self, top: float, room: float) -> None:
        """A full card is set wider and then shrunk, so that it still spans the card."""
        for scale in _SCALES:
            self.setter = Typesetter(self.style, self.inner / scale, 7.8)
            body = self._body()
            if height_of(body, self.setter.width) * scale <= room:
                break
        with self.plotter.moved(_PAD, top, scale=scale):
            self.plotter.flow(body, (0, 0, self.setter.width, room / scale))

    def _band(self) -> None:
        plotter, sheet, side = self.plotter, self.sheet, self.battle.sides.get(self.unit.side)
        ground, letters = self.style.on(self.colour)
        with plotter.clipped((0, 0, self.width, _BAND)):
            plotter.rect((0, 0, self.width, _BAND + 9), ground, radius=5)
        plotter.lines([[(0, _BAND), (self.width, _BAND)]], self.colour, 1.1)
        draw_token(plotter, self.battle.colour(self.unit.side), (_PAD + 12, _BAND / 2 + 0.5), 8.5, self.tag)
        robot = sheet.kind is Kind.CYBERTRONIAN
        who = identity(sheet) if robot else f"Rank {sheet.rank} · Size {sheet.size} {sheet.kind}"
        left, right = _PAD + 30, self.width - _PAD
        plotter.text((left, 10.5), sheet.name, 15, Font.DISPLAY, letters, room=0.52 * self.width)
        plotter.text((left, 23), who, 8, Font.REGULAR, letters, room=0.52 * self.width)
        whose, scale = side.name if side else sheet.faction, self.battle.board.scale
        plotter.text((right, 10.5), whose, 8, Font.STRONG, letters, "right", 0.28 * self.width)
        rules = f"{self.battle.options.book} · {scale} scale"
        plotter.text((right, 23), rules, 7.5, Font.REGULAR, letters, "right", 0.28 * self.width)

    def _stats(self) -> None:
        plotter, sheet = self.plotter, self.sheet
        plotter.rect((0, 0, _PORTRAIT, _PORTRAIT), self.style.wash(self.colour, 0.12), radius=4)
        figure = 2, 2, _PORTRAIT - 4, _PORTRAIT - 4
        draw_figure(plotter, self.artist, self.battle, self.unit, Mode.HUMANOID, figure)
        derived = [name for name in rulebook(self.battle).shown_stats if name not in STATS]
        left = _PORTRAIT + 4
        for row, names in enumerate((STATS, (*derived, "hacking", "ecm", "stealth", "detection"))):
            step = (self.inner - left + 2) / len(names)
            for at, name in enumerate(names):
                box = left + at * step, row * (_PORTRAIT / 2 + 1), step - 2, _PORTRAIT / 2 - 1
                draw_stat(plotter, box, name, str(sheet.stat(name)), self.colour)

    def _body(self) -> list[Flowable]:
        setter, rolls = self.setter, self.rolls
        attacks: list[Sequence[Cell]] = [("Attack", "Reach", "To hit", "Damage", rolls.extra_heading)]
        attacks += [(shortened(line.name, 30), *line[2:]) for line in rolls.attacks()[:_MOST_CARDS_SHOWN]]
        defences = ", ".join(f"{roll} against {kind}" for kind, roll in rolls.defences().items())
        moves = rolls.moves()
        return [
            setter.table(attacks, (34, 12, 21, 15, 20)),
            *([setter.led("Defend with", f"{defences}.")] if defences else []),
            *([self._pairs(moves, 2, 9)] if moves else []),
            *([Artwork(self.style, self.setter.width, 25, self._speeds)] if rolls.speeds() else []),
            self._pairs({"Initiative": rolls.initiative(), **rolls.checks()}, 3, 7.2),
            *map(self._gear, self._cards()[:_MOST_CARDS_SHOWN]),
            *self._form(),
        ]

    def _cards(self) -> list[Card]:
        return [card for card in distinct_cards(self.unit) if card not in BUILT_IN]

    def _form(self) -> list[Flowable]:
        form = self.sheet.form
        if self.sheet.kind is not Kind.CYBERTRONIAN:
            return []
        gun = f" {form.gun.name}: {self.rolls.effects(form.gun)}" if form.gun else ""
        return [
            self.setter.led(
                f"{shortened(form.name, 30).capitalize()} form:",
                f"{form_text(replace(form, gun=None))}.{gun}",
            )
        ]

    def _pairs(self, pairs: dict[str, str], columns: int, size: float) -> Flowable:
        step, line = self.setter.width / columns, 1.3 * size

        def paint(plotter: Plotter) -> None:
            for at, (name, value) in enumerate(pairs.items()):
                x, y = at % columns * step + 2.5, (at // columns + 0.5) * line
                used = plotter.text((x, y), name, size, Font.STRONG, self.style.accent, room=0.55 * step)
                plotter.text((x + used + 3, y), value, size, room=step - used - 7)

        return Artwork(self.style, self.setter.width, -(-len(pairs) // columns) * line + 3, paint)

    def _speeds(self, plotter: Plotter) -> None:
        speeds = self.rolls.speeds()
        plotter.text((2.5, 11), "Drive", 9, Font.STRONG, self.style.accent)
        left = 30
        step = (self.setter.width - left + 2) / len(Category)
        for category, squares in speeds.items():
            box = left + category * step, 0, step - 2, 21
            draw_stat(plotter, box, category_name(category), str(squares), self.style.accent)

    def _gear(self, card: Card) -> Flowable:
        icon, left = 15, self.unit.charges_left(card)
        boxes = min(left or 0, 6) * (BOX + 1.5)
        words = self.setter.led(f"{shortened(card.name, 40)}.", self.rolls.effects(card))
        room = self.setter.width - icon - 4 - boxes
        height = max(icon, words.wrap(room, 0)[1]) + 1.5

        def paint(plotter: Plotter) -> None:
            draw_card_icon(plotter, self.artist, card.icon, (0, 0, icon - 1, icon - 1))
            words.drawOn(plotter.canvas, icon + 2, -(height + words.height) / 2 + 1.5)
            if left:
                draw_boxes(plotter, (self.setter.width - boxes + 1.5, (icon - BOX) / 2), left, 6)

        return Artwork(self.style, self.setter.width, height, paint)

    def _tracks(self) -> float:
        """Drawn upwards from the foot of the card. Returns their height."""
        plotter, unit = self.plotter, self.unit
        charging = ["Charging"] * any(card.windup for card in self.sheet.cards)
        draw_ticks(plotter, (0, -6), (*_CONDITIONS, *charging), self.inner, 6 if charging else 6.6)
        y, accent = -10 - BOX, self.style.accent
        plotter.text((0, y + BOX / 2), "Spark Points", 8, Font.STRONG, accent)
        draw_boxes(plotter, (48, y), unit.spark, 6, spare=True)
        for x, name in ((0.52 * self.inner, "Shield"), (0.75 * self.inner, "Initiative")):
            x += plotter.text((x, y + BOX / 2), name, 8, Font.STRONG, accent) + 3
            plotter.rect((x, y, 26, BOX), WHITE, self.style.ink, 0.5, 1.5)
        health = draw_health(plotter, (0, y - 3), self.inner, unit, rulebook(self.battle).tiers)
        top = y - 6 - health
        plotter.lines([[(0, top), (self.inner, top)]], self.colour, 0.7)
        return -top
