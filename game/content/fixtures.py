"""What ties a map's objects together: who is aboard what, and what each terminal works."""

import re
from dataclasses import dataclass, field
from typing import TypeVar

from msgspec.structs import replace

from game.content.fields import Fields, suggestion, tidy
from game.content.tiled import MapObject
from game.model.battle import Battle, Door, Terminal
from game.model.board import Terrain
from game.model.geometry import Square
from game.model.sheet import Kind
from game.model.unit import Category, Mode, Unit
from game.rules.movement.crews import fits_aboard
from game.rules.secrets.stealth import guise_for

_Found = TypeVar("_Found")


@dataclass
class Placed:
    """A unit as its object describes it, with what can be settled only once all are known."""

    thing: MapObject
    fields: Fields
    unit: Unit
    disguised: bool = False
    terminal: Terminal | None = None
    names: dict[str, str] = field(default_factory=dict)  # the other objects that it names, by property


def numbered(placed: list[Placed]) -> dict[int, Unit]:
    """Hidden units get the last ids, so that no gap in the others' gives them away."""
    for number, item in enumerate(sorted(placed, key=lambda item: item.unit.hidden), 1):
        sheet = item.unit.sheet
        if sheet.name == nameless(item.unit.id):
            sheet = replace(sheet, name=nameless(number))
        item.unit = replace(item.unit, id=number, sheet=sheet)
    _seat(placed)
    return dict(sorted((item.unit.id, item.unit) for item in placed))


def nameless(number: int) -> str:
    return f"Unit {number}"


def _seat(placed: list[Placed]) -> None:
    """A unit on the square of a vehicle or a mount is aboard it."""
    squares: dict[Square, list[Placed]] = {}
    for item in placed:
        if item.unit.fighting:
            squares.setdefault(item.unit.square, []).append(item)
    for square, sharing in squares.items():
        host, *crew = sorted(sharing, key=lambda item: not item.unit.is_ride)
        for member in crew:
            if (fault := _why_not_aboard(member.unit, host.unit, [item.unit for item in crew])) is not None:
                member.fields.complain(f"it shares ({square.x}, {square.y}) with {host.unit.name}{fault}")
            steers = member.unit.piloting or host.unit.sheet.kind is Kind.MOUNT
            member.unit = replace(member.unit, aboard=host.unit.id, piloting=steers)
        if host.unit.piloting:
            host.fields.complain("pilot is true, but it is in no vehicle. Put it on a vehicle's square.")
        if any(member.unit.piloting for member in crew):
            host.unit = replace(host.unit, cruise=Category.STATIONARY, out_of_control=False)
        if crew and host.unit.is_ride and (host.disguised or any(item.unit.hidden for item in sharing)):
            host.fields.complain("a vehicle or mount with anyone aboard can't be hidden or disguised.")


def _why_not_aboard(unit: Unit, host: Unit, crew: list[Unit]) -> str | None:
    if not (unit.is_person and unit.mode is Mode.HUMANOID and host.is_ride):
        return ". Move one of them."
    if host.sheet.kind is Kind.MOUNT:
        fits = len(crew) == 1 and fits_aboard(unit, host)
        return None if fits else ", which takes one rider of its own Size or less. Move it."
    if not fits_aboard(unit, host):
        return f", which carries only units under Size {host.sheet.size}. Move it, or change a size."
    pilots = sum(member.piloting for member in crew)
    if pilots > host.is_plain_vehicle:
        return ", which has no pilot's seat for it. Take pilot out."
    return f", which has {host.gear.seats} seats. Move it." if len(crew) - pilots > host.gear.seats else None


def fitted(battle: Battle, placed: list[Placed], doors: list[MapObject]) -> Battle:
    """The battle with its disguises in place, its doors shut and its terminals wired up."""
    for item in placed:
        if item.disguised:
            battle = battle.with_guise(item.unit.id, guise_for(battle, item.unit))
    squares = tuple(dict.fromkeys(Square(*square) for door in doors for square in door.squares))
    turrets = [(item.thing, item.unit.id) for item in placed if item.unit.sheet.kind is Kind.TURRET]
    terminals = tuple(
        replace(
            item.terminal,
            unit=item.unit.id,
            doors=tuple(
                Square(*square)
                for door in named(item.fields, "doors", item.names["doors"], [(d, d) for d in doors])
                for square in door.squares
            ),
            turrets=tuple(named(item.fields, "turrets", item.names["turrets"], turrets)),
        )
        for item in placed
        if item.terminal is not None
    )
    for item in placed:
        if item.unit.square in squares:
            item.fields.complain("it stands in a closed door. Move one of them.")
        wired = any(item.unit.id in terminal.turrets for terminal in terminals)
        if (item.unit.hidden or item.disguised) and (wired or battle.is_prize(item.unit)):
            what = "a terminal's turret" if wired else "a prize"
            item.fields.complain(f"{what} is known to all. Take hidden and disguised out.")
    board = battle.board.with_terrain(squares, Terrain.WALL) if squares else battle.board
    return replace(battle, board=board, doors=tuple(map(Door, squares)), terminals=terminals)


def named(fields: Fields, name: str, typed: str, choices: list[tuple[MapObject, _Found]]) -> list[_Found]:
    """What a list of objects' names stands for. An id will do too, as Tiled's object properties give."""
    found = []
    for word in filter(None, (part.strip() for part in re.split("[,;\n]", typed))):
        matches = [value for thing, value in choices if tidy(word) in (tidy(thing.name), str(thing.id))]
        if not matches and word != "0":
            hint = suggestion(word, [thing.name for thing, _ in choices]) or " Give one that name."
            fields.complain(f'{name} names "{word[:60]}", but no such object fits.{hint}')
        found += matches
    return found


def keeps_secrets_from(battle: Battle, side: int) -> bool:
    return any(
        unit.concealed and not battle.same_team(unit.side or unit.owner, side)
        for unit in battle.units.values()
    )
