"""The top of the screen: the battle's title and objective, and the order of turns."""

from collections.abc import Callable
from functools import partial

import pygame

from game.model.battle import Battle
from game.model.unit import NEUTRAL, Unit
from game.rules.turns import turn_order
from game.text.notes import Note
from game.text.objectives import briefing_for, objective_text, progress_text
from game.text.score import teams
from game.ui.battle.panels.context import PanelContext
from game.ui.board.emblems import emblem
from game.ui.board.looks import look_of, paint_of
from game.ui.board.tones import health_colour
from game.ui.kit import (
    Button,
    Chip,
    Column,
    ImageBox,
    Label,
    Meter,
    Panel,
    Pressable,
    Row,
    Scroll,
    Size,
    Theme,
    Widget,
)

_FACE = 38


def title_shows(battle: Battle, side: int) -> tuple[object, ...]:
    """All that the title panel depends on. Few events change it."""
    words = objective_text(battle, side), "" if teams(battle) else progress_text(battle, side)
    return *words, battle.title, briefing_for(battle, side), battle.round, battle.options.rounds


def title_panel(ctx: PanelContext, battle: Battle, side: int, width: float) -> Widget:
    goal = objective_text(battle, side)
    progress = "" if teams(battle) else progress_text(battle, side)  # a score has a panel of its own
    heading = [
        Label(battle.title, "heading", grow=1, ellipsis=True),
        Label(f"Round {max(1, battle.round)} of {battle.options.rounds}", "chip", Theme.MUTED),
    ]
    lines = Label(f"{goal}.\n{progress}".strip(), "small", Theme.MUTED, wrap=True)
    return Panel(
        [Row(heading), ctx.link(Note(goal, "winning", detail=briefing_for(battle, side)), lines)],
        width=width,
        padding=(12, 7),
        gap=0,
    )


def briefing(battle: Battle, viewer: int, close: Callable[[], object]) -> Widget:
    heading = [
        Label("BRIEFING", "section", Theme.EXTRA, grow=1, ellipsis=True),
        Button("OK", close, height=22, id="briefed"),
    ]
    text = Scroll([Label(briefing_for(battle, viewer), "small", wrap=True)], id="briefing text")
    return Panel([Row(heading), text], width=250, padding=(10, 6), gap=3, id="briefing")


def strip_shows(battle: Battle) -> tuple[object, ...]:
    """All that the strip depends on, so that a move doesn't paint every portrait again."""
    faces = [(u.id, u.sheet, u.side, u.hp, u.wounds, u.initiative, u.fate) for u in turn_order(battle)]
    return faces, battle.sides, battle.under_way, battle.turn.unit, battle.acted, _any_civilians(battle)


def initiative_strip(
    ctx: PanelContext,
    battle: Battle,
    most: int,
    on_click: Callable[[Unit], object],
    on_hover: Callable[[Unit, bool], object],
) -> Widget:
    """The round's turns from left to right. If they don't all fit, it starts at the present one."""
    order = turn_order(battle)
    now = next((index for index, unit in enumerate(order) if unit.id == battle.turn.unit), 0)
    first = max(0, min(now - 1, len(order) - most))
    faces = [_face(ctx, battle, unit, on_click, on_hover) for unit in order[first : first + most]]
    more = Chip(f"+{len(order) - most}") if len(order) > most else None
    return Row([*faces, more, _civilians(ctx, battle)], gap=4, align="start")


def _any_civilians(battle: Battle) -> bool:
    return any(unit.side == NEUTRAL and not unit.is_prop for unit in battle.occupants.values())


def _civilians(ctx: PanelContext, battle: Battle) -> Widget | None:
    """One place for them all, however many there are, so that counting gives no disguise away."""
    if not _any_civilians(battle):
        return None
    note = Note("Civilians", "traffic", detail="Civilians move together at the end of the round.")
    car = ImageBox(ctx.glyph("vehicle", Theme.MUTED), width=26, height=_FACE + 5)
    return Pressable(car, partial(ctx.why, note), padding=3, hint=note.detail, id="civilians")


def _face(
    ctx: PanelContext,
    battle: Battle,
    unit: Unit,
    on_click: Callable[[Unit], object],
    on_hover: Callable[[Unit, bool], object],
) -> Widget:
    acting, done = battle.under_way and unit.id == battle.turn.unit, unit.id in battle.acted

    def portrait(size: Size) -> pygame.Surface:
        image = ctx.app.sprites.portrait(look_of(unit.sheet), paint_of(battle, unit), size[0]).copy()
        image.set_alpha(90 if done else 255)
        image.blit(
            mark := emblem(battle.colour(unit.side), size[0] // 3), mark.get_rect(bottomleft=(0, size[1]))
        )
        return image

    side, whole = _FACE + 10 * acting, unit.sheet.max_hp
    parts = [
        ImageBox(portrait, width=side, height=side),
        Meter(unit.hp, whole, health_colour(unit.hp, whole, unit.wounds), width=side, height=4),
    ]
    initiative = "" if unit.initiative is None else f", initiative {unit.initiative}"
    return Pressable(
        Column(parts, gap=1),
        partial(on_click, unit),
        on_hover=partial(on_hover, unit),
        padding=3,
        accent=Theme.TEXT if acting else Theme.SIDES_LIGHT[battle.colour(unit.side)],
        selected=acting,
        hint=f"{unit.name} of {battle.sides[unit.side].name}{initiative}{', has acted' * done}",
        id=f"face {unit.id}",
    )
