"""The whole codex as a booklet, and the part of it that one scenario calls on."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from reportlab.platypus import Flowable, KeepTogether

from game.model.battle import Battle, Options
from game.model.sheet import Kind
from game.model.unit import NEUTRAL, Unit
from game.printing.document import Bookmark, Section, page_number
from game.printing.fonts import Font
from game.printing.plotter import Artwork, Plotter
from game.printing.rules_text import MARKS_KEY, whole_entry
from game.printing.style import PrintStyle
from game.printing.typesetting import Typesetter
from game.rules.card_effects import effects_of
from game.text.codex import Codex
from game.text.objectives import objective_rule

_LETTERS_A_PAGE = 5000
# What any robot may do or meet, beyond the reference's two pages.
_ALWAYS = (
    *("initiative", "cards", "two-weapons", "specials", "stun", "coup", "repair", "rally", "forms", "stunts"),
    *("jumping-out", "passengers", "grapple", "lifting", "pushing", "scan", "disguise", "stealth", "radio"),
    *("jamming", "winning"),
)
_BY_KIND = {
    Kind.MOUNT: ("mounts",),
    Kind.VEHICLE: ("pilots", "traffic", "control"),
    Kind.TURRET: ("turrets",),
    Kind.TRAP: ("traps",),
    Kind.TERMINAL: ("hacking",),
}


def booklet_sections(codex: Codex, options: Options, style: PrintStyle) -> list[Section]:
    setter, narrow = Typesetter(style, style.column(2)), Typesetter(style, style.column(3))
    contents: list[Flowable] = []
    text: list[Flowable] = []
    for number, chapter in enumerate(codex.chapters, 1):
        lines = [contents_line(narrow, entry.title, entry.id) for entry in chapter.entries]
        contents.append(KeepTogether([narrow.heading(chapter.title), *lines]))
        text += [
            _kept(Bookmark(f"chapter-{number}", chapter.title, 1)),
            _banner(setter, number, chapter.title),
        ]
        for entry in chapter.entries:
            text += [
                _kept(Bookmark(entry.id, entry.title, 2)),
                *whole_entry(setter, entry, options, linked=True),
            ]
    contents += [narrow.heading("Marks"), narrow.text(MARKS_KEY)]
    return [
        Section("Contents", contents, columns=3),
        Section("The rules", text, columns=2, pages=_pages(codex, codex.entries)),
    ]


def further_rules(
    codex: Codex, ids: Collection[str], options: Options, style: PrintStyle, *, referee: bool = False
) -> Section:
    setter = Typesetter(style, style.column(3), 8)
    entries = [entry for entry in codex.entries.values() if entry.id in ids]
    text = [each for entry in entries for each in whole_entry(setter, entry, options, linked=False)]
    return Section("Further rules", text, columns=3, referee=referee, pages=_pages(codex, ids))


def rules_called_on(battle: Battle) -> set[str]:
    """The entries that this battle's objectives, units and cards bring into play."""
    units = [*battle.units.values(), *(each.unit for each in battle.reinforcements)]
    cards = [*(card for unit in units for card in unit.sheet.cards), *(each.card for each in battle.pickups)]
    return {
        *_ALWAYS,
        *(objective_rule(side.objective) for side in battle.sides.values()),
        *["points"] * bool(battle.scoring.target),
        *["salvage"] * bool(battle.scoring.sites),
        *["reinforcements"] * bool(battle.reinforcements),
        *(rule for unit in units for rule in _rules_of(unit)),
        *(effect.rule for card in cards for effect in effects_of(card)),
    } - {"critical", "ram"}


def _rules_of(unit: Unit) -> Iterator[str]:
    yield from _BY_KIND.get(unit.sheet.kind, ())
    if unit.side == NEUTRAL and not unit.is_prop:
        yield "traffic"


def contents_line(setter: Typesetter, title: str, key: str) -> Flowable:
    def paint(plotter: Plotter) -> None:
        end = plotter.text((0, 7), title, setter.size, room=setter.width - 22)
        plotter.lines([[(end + 3, 10), (setter.width - 14, 10)]], setter.style.muted, 0.5, (0.5, 2))
        page_number(plotter, (setter.width, 7), key)
        plotter.canvas.linkRect("", key, (0, -14, setter.width, 0), relative=1, thickness=0)

    return Artwork(setter.style, setter.width, 1.5 * setter.size, paint)


def _pages(codex: Codex, ids: Collection[str]) -> int:
    lines: Sequence[str] = [line for each in ids for line in codex.entries[each].lines]
    return 1 + sum(map(len, lines)) // _LETTERS_A_PAGE


def _kept(flowable: Flowable) -> Flowable:
    flowable.keepWithNext = True
    return flowable


def _banner(setter: Typesetter, number: int, title: str) -> Flowable:
    banner = Artwork(
        setter.style, setter.width, 26, partial(_paint_banner, setter.width, f"{number}   {title}")
    )
    banner.spaceBefore = 14
    return _kept(banner)


def _paint_banner(width: float, title: str, plotter: Plotter) -> None:
    ground, letters = plotter.style.on(plotter.style.accent)
    plotter.rect((0, 0, width, 24), ground, plotter.style.accent, 1, 3)
    plotter.text((8, 12), title, 14, Font.DISPLAY, letters, room=width - 16)
