"""The cards, standees and counters of a battle, with those that are secret kept for the referee."""

from collections.abc import Iterator, Sequence
from functools import partial

from reportlab.platypus import Flowable

from game.model.battle import Battle
from game.model.board import Terrain
from game.model.geometry import divide_up
from game.model.sheet import Kind
from game.model.unit import Category, Unit
from game.printing.board import terrains_of
from game.printing.document import Section
from game.printing.fonts import shortened
from game.printing.pieces import Piece, Pieces
from game.printing.requests import Artist
from game.printing.rolls import TableRolls
from game.printing.standees import Cutout, counter_rows, pickup_counter, standee_rows, word_counter
from game.printing.style import PrintStyle
from game.printing.typesetting import Typesetter
from game.printing.unit_cards import CARDS_A_PAGE, card_rows
from game.rules.actions.lay_trail import TRAIL_LENGTH
from game.text.cards import describe
from game.text.conditions import terminal_note
from game.text.landmarks import drop_feature
from game.text.words import category_name, plural

_DEBRIS_COUNTERS = 6


def unit_sections(pieces: Pieces, artist: Artist, style: PrintStyle) -> list[Section]:
    battle = pieces.public
    return _sections(battle, pieces.seen, artist, style, list(_markers(battle, artist)), referee=False)


def secret_unit_sections(pieces: Pieces, artist: Artist, style: PrintStyle) -> list[Section]:
    return _sections(pieces.truth, [*pieces.concealed, *pieces.arrivals], artist, style, [], referee=True)


def _sections(
    battle: Battle,
    pieces: list[Piece],
    artist: Artist,
    style: PrintStyle,
    markers: list[Cutout],
    *,
    referee: bool,
) -> list[Section]:
    standing = [piece for piece in pieces if piece.unit.side or _has_a_card(piece.unit)]
    lying = [piece for piece in pieces if piece not in standing]
    counters = counter_rows(battle, lying, artist, style, markers)
    facts = _facts(battle, lying, Typesetter(style, style.width, 8.5), pickups=not referee)
    cutouts = [*standee_rows(battle, standing, artist, style), *counters, *facts]
    cards = card_rows(battle, standing, artist, style)
    sections = [
        ("Unit cards", cards, divide_up(len(standing), CARDS_A_PAGE)),
        ("Standees and counters" if counters else "Standees", cutouts, 1 + bool(counters)),
    ]
    if len(cards) == 1:  # half a page, so the rest goes beneath
        sections = [("Cards and standees", [*cards, *cutouts], 1)]
    return [
        Section(title, content, referee=referee, pages=pages) for title, content, pages in sections if content
    ]


def _has_a_card(unit: Unit) -> bool:
    """A stray mount or a turret may come to fight for a side."""
    return unit.sheet.kind in (Kind.MOUNT, Kind.TURRET)


def _markers(battle: Battle, artist: Artist) -> Iterator[Cutout]:
    yield from (partial(pickup_counter, pickup.card, artist) for pickup in battle.pickups)
    yield from (partial(word_counter, "OPEN", "Door") for _ in battle.doors)
    yield from (partial(word_counter, "LIVE", zone.name) for zone in battle.scoring.zones)
    thing = drop_feature(battle).upper()
    yield from (partial(word_counter, thing, "Announced or landed") for _ in battle.scoring.sites[:4])
    cards = [card for unit in battle.units.values() for card in unit.sheet.cards]
    for trail in sorted({card.trail for card in (*cards, *(p.card for p in battle.pickups)) if card.trail}):
        yield from [partial(word_counter, trail.upper(), "Trail")] * TRAIL_LENGTH
    if any(terrain.flimsy for terrain in terrains_of(battle.board)):
        yield from [partial(word_counter, Terrain.DEBRIS.name, "Open ground")] * _DEBRIS_COUNTERS


def _facts(
    battle: Battle, pieces: Sequence[Piece], setter: Typesetter, *, pickups: bool
) -> Iterator[Flowable]:
    alike: dict[tuple[str, ...], list[str]] = {}
    for piece in pieces:
        alike.setdefault(_row(battle, piece.unit), []).append(piece.tag)
    if alike:
        head = ("Counters", "What", "Size", "Endurance", "HP", "Also", "Damage taken")
        rows = [(", ".join(tags), *row, "") for row, tags in alike.items()]
        yield from setter.titled("What they are", setter.table([head, *rows], (11, 13, 5, 10, 5, 46, 18)))
    if pickups and battle.pickups:
        cards = dict.fromkeys((shortened(each.card.name, 40), describe(each.card)) for each in battle.pickups)
        yield setter.heading("Pick-ups")
        yield setter.table([("Card", "What it does"), *cards], (1, 5))


def _row(battle: Battle, unit: Unit) -> tuple[str, ...]:
    sheet = unit.sheet
    rolls, also = TableRolls(battle, sheet), [describe(card) for card in sheet.cards]
    if speeds := rolls.speeds():
        moving = (f"{category_name(each)} {speeds[each]}" for each in list(Category)[1:])
        also.append(f"{', '.join(moving)}. {plural(sheet.form.seats, 'seat')} besides the pilot's.")
    if sheet.kind is Kind.TERMINAL:
        also.append(terminal_note(battle, unit).text)
    elif defences := rolls.defences():
        also.append(f"Defends with {' and '.join(f'{roll} ({kind})' for kind, roll in defences.items())}.")
    numbers = map(str, (sheet.size, sheet.endurance, unit.hp))
    return shortened(unit.name, 40), *numbers, " ".join(also)
