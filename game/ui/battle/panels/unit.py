"""The panels about one unit: a summary, and its whole sheet."""

from collections.abc import Callable
from dataclasses import replace

from game.model.battle import Battle
from game.model.card import AttackKind
from game.model.sheet import STATS, Kind
from game.model.unit import Mode, Unit
from game.rules.budget import actions_left, has_move, stride
from game.rules.combat.weapons import distinct_cards, plain_weapon, reach
from game.rules.movement import driving
from game.rules.movement.walking import only_a_sprint_left
from game.rules.rulebooks import rulebook
from game.text.cards import describe
from game.text.conditions import conditions, terminal_note
from game.text.notes import Note
from game.text.words import WOUND_TIERS, form_text, mode_name, plural
from game.ui.battle import ids
from game.ui.battle.panels.context import PanelContext, side_emblem
from game.ui.board.looks import look_of, paint_of
from game.ui.board.tones import TONES, health_colour
from game.ui.kit import Button, Chip, Column, ImageBox, Label, Meter, Panel, Row, Scroll, Theme, Widget

WIDTH = 300
_SHORT = {"technique": "Tech", "firepower": "Fire", "strength": "Str"}
_SHORTER = {**_SHORT, "intelligence": "Int", "speed": "Spd", "endurance": "End", "courage": "Cour"}


def unit_panel(ctx: PanelContext, battle: Battle, unit: Unit, *, compact: bool = False) -> Widget:
    sheet, book = unit.sheet, rulebook(battle)
    look, paint = look_of(sheet, unit.mode), paint_of(battle, unit)
    share = 0.8 if unit.mode is Mode.VEHICLE else 1  # a vehicle is as wide as a robot is tall
    figure = ImageBox(
        lambda size: ctx.app.sprites.figure(look, unit.mode, paint, round(size[1] * share)),
        width=84,
        height=118,
    )
    about = f"{mode_name(battle, unit)} · Size {sheet.size}"
    if unit.mode is Mode.HUMANOID and unit.aboard is None and (squares := stride(battle, unit)):
        about += f" · Stride {battle.board.allowance(squares)}"
    if compact and (travel := _travel_speed(battle, unit)) is not None:
        about = f"{mode_name(battle, unit)} · Speed {travel}"
    facts = [
        _name(battle, unit),
        Label(about, "small", Theme.MUTED, ellipsis=True),
        health(ctx, battle, unit),
        None if compact else Row([_stat(battle, unit, name) for name in book.shown_stats], gap=0),
        _budget(ctx, battle, unit),
    ]
    body = Row([None if compact else figure, Column(facts, gap=2, grow=1)], gap=8)
    return Panel(
        [body, _company(ctx, battle, unit), _conditions(ctx, battle, unit)],
        width=WIDTH - 70 * compact,
        padding=(10, 8),
        gap=4,
        accent=Theme.SIDES_LIGHT[battle.colour(unit.side)],
        id="unit",
    )


def summary(ctx: PanelContext, battle: Battle, unit: Unit) -> list[Widget | None]:
    if unit.sheet.kind is Kind.TERMINAL:
        return [_name(battle, unit), ctx.link(terminal_note(battle, unit))]
    owner = battle.sides.get(battle.side_of(unit) or unit.owner)
    side = owner.name if owner else unit.sheet.kind.capitalize() if unit.is_prop else "Civilian"
    about = f"{side} · Size {unit.sheet.size}" + ("" if unit.is_prop else f" · {mode_name(battle, unit)}")
    return [
        _name(battle, unit),
        Label(about, "small", Theme.MUTED, wrap=True),
        health(ctx, battle, unit),
        _company(ctx, battle, unit),
        _conditions(ctx, battle, unit),
    ]


def inspector(
    ctx: PanelContext, battle: Battle, unit: Unit, close: Callable[[], object], width: float
) -> Widget:
    legend = Label("Hatched squares: where it could attack next turn.", "chip", Theme.MUTED, wrap=True)
    rows = [*full_sheet(replace(ctx, tabbed=True), battle, unit), legend if unit.side else None]
    parts = [
        Scroll(rows, gap=3, id="sheet"),
        Button("Close", close, action="inspect", height=26, id=ids.CLOSE_INSPECTOR),
    ]
    return Panel(
        parts, width=width, gap=4, accent=Theme.SIDES_LIGHT[battle.colour(unit.side)], id="inspector"
    )


def full_sheet(ctx: PanelContext, battle: Battle, unit: Unit) -> list[Widget | None]:
    if unit.is_prop:
        return summary(ctx, battle, unit)
    stats = Row([_stat(battle, unit, name, _SHORTER.get(name, "")) for name in STATS], gap=0)
    cards = [
        ctx.link(
            Note(card.name, "cards", detail=describe(card)),
            Row(
                [
                    ImageBox(ctx.card_icon(card.icon), width=22, height=22),
                    Label(card.name, "small", grow=1, ellipsis=True),
                    None if (left := unit.charges_left(card)) is None else Chip(f"{left} left"),
                ]
            ),
        )
        for card in distinct_cards(unit)
    ]
    return [*summary(ctx, battle, unit), stats, Column(_derived(ctx, battle, unit), gap=0), *cards]


def health(ctx: PanelContext, battle: Battle, unit: Unit) -> Widget:
    """Under wounds, a bar for each tier: the one being lost refills each round, and lost ones don't."""
    whole, tiers = unit.sheet.max_hp, 1 if unit.is_prop else rulebook(battle).tiers
    colour = health_colour(unit.hp, whole, unit.wounds)
    bars = [
        Meter(unit.hp, whole, colour, grow=3)
        if tier == unit.wounds
        else Meter(tier > unit.wounds, 1, Theme.MUTED, grow=1)
        for tier in reversed(range(tiers))
    ]
    note = Note(f"{unit.name} has {unit.hp} of {whole} HP", "sheet", detail="At 0 HP it is out.")
    if tiers > 1:
        worse = WOUND_TIERS[unit.wounds + 1] if unit.wounds + 1 < tiers else "out"
        when = "this round, before HP refills," if rulebook(battle).refills else "more"
        note = Note(note.text, "wounds", detail=f"{unit.hp} damage {when} and it is {worse}.")
    return ctx.link(note, Row([*bars, Label(f"{unit.hp}/{whole}", "strong")], gap=4))


def _name(battle: Battle, unit: Unit) -> Widget:
    return Row(
        [side_emblem(battle.colour(battle.side_of(unit))), Label(unit.name, "heading", grow=1, ellipsis=True)]
    )


def _travel_speed(battle: Battle, unit: Unit) -> int | None:
    """The Speed that its throttle multiplies, while it is a vehicle or steers one."""
    mover = battle.host(unit) if unit.piloting else unit
    return driving.travel_speed(battle, mover) if mover.mode is Mode.VEHICLE else None


def _stat(battle: Battle, unit: Unit, name: str, label: str = "") -> Widget:
    own, travel = unit.sheet.stat(name), _travel_speed(battle, unit) if name == "speed" else None
    shown = own if travel is None else travel
    parts = [
        Label(str(shown), "number", Theme.TEXT if shown == own else Theme.MOVE, align="centre"),
        Label(label or _SHORT.get(name, name.capitalize()), "chip", Theme.MUTED, align="centre"),
    ]
    hint = name.capitalize() if shown == own else f"It travels on Speed {shown}. Its own Speed is {own}."
    return Column(parts, gap=-3, grow=1, hint=hint, id=f"stat {name}")


def _budget(ctx: PanelContext, battle: Battle, unit: Unit) -> Widget:
    acting = battle.under_way and unit.id == battle.turn.unit
    move, actions = (
        not acting or (has_move(battle) and not only_a_sprint_left(battle)),
        actions_left(battle) if acting else 1,
    )
    chips = (
        ("MOVE", Theme.MOVE, move, "turn", "One Move and one Action, in either order."),
        (
            "ACTION" + " ×2" * (actions > 1),
            Theme.EXTRA,
            actions,
            "turn",
            "Attack, transform, or give it up to sprint.",
        ),
        (
            f"{unit.spare_spark} SP",
            Theme.SUCCESS,
            unit.spare_spark,
            "spark",
            "A Spark Point adds 1d6 to a roll.",
        ),
    )
    return Row(
        [
            ctx.link(
                Note(text, rule, detail=hint),
                Chip(text, colour) if lit else Chip(text, text_colour=Theme.FAINT),
            )
            for text, colour, lit, rule, hint in chips
        ],
        gap=3,
    )


def _company(ctx: PanelContext, battle: Battle, unit: Unit) -> Widget | None:
    """What a unit is aboard, or who is aboard it."""
    others = [battle.host(unit)] if unit.aboard else battle.crew(unit)
    rule = "mounts" if battle.host(unit).sheet.kind is Kind.MOUNT else "passengers"
    rows = [
        ctx.fact(
            Note(f"{other.name}: {mode_name(battle, other)}", rule), f"{other.hp}/{other.sheet.max_hp} HP"
        )
        for other in others
    ]
    return Column(rows, gap=0) if rows else None


def _conditions(ctx: PanelContext, battle: Battle, unit: Unit) -> Widget | None:
    notes = [] if unit.is_prop else [condition.note for condition in conditions(battle, unit)]
    chips = [ctx.link(note, Chip(note.text, text_colour=TONES[note.tone])) for note in notes]
    return (
        Column([Row(chips[at : at + 3], gap=3) for at in range(0, len(chips), 3)], gap=3) if chips else None
    )


def _derived(ctx: PanelContext, battle: Battle, unit: Unit) -> list[Widget]:
    sheet, gun = unit.sheet, plain_weapon(unit, AttackKind.RANGED)
    facts = {
        Note("Power · Technique · Special", "sheet"): f"{sheet.power} · {sheet.technique} · {sheet.special}",
        Note("Rank · Spark Points", "spark"): f"{sheet.rank} · {unit.spark}",
        Note("Stride on foot", "walking"): plural(battle.board.allowance(stride(battle, unit)), "square"),
        Note("Range", "reach"): plural(reach(battle, unit, gun), "square") if gun else "melee only",
    }
    if sheet.kind is Kind.CYBERTRONIAN or unit.mode is Mode.VEHICLE:
        form = Note(
            f"Travel Speed in {sheet.form.name} form",
            "forms",
            detail=f"Its form has {form_text(sheet.form)}.",
        )
        facts[form] = str(driving.travel_speed(battle, unit))
    derived = (sheet.hacking, sheet.ecm, sheet.stealth, sheet.detection)
    facts[Note("Hack · ECM · Stealth · Detect", "sheet")] = " · ".join(map(str, derived))
    return [ctx.fact(note, value) for note, value in facts.items()]
