"""What only the referee is told."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.model.sheet import Kind
from game.model.unit import NEUTRAL, Mode
from game.printing.board import square_name
from game.printing.pieces import Pieces
from game.text.landmarks import Feature, drop_feature
from game.text.words import category_name, listed, plural


def secrets_of(pieces: Pieces) -> Iterator[str]:
    battle, seems = pieces.truth, {piece.unit.id: piece for piece in pieces.neutrals}
    yield from (f"For {side.name}: {side.briefing}" for side in battle.sides.values() if side.briefing)
    for tag, unit in pieces.concealed:
        side = battle.sides.get(unit.side or unit.owner)
        who = f"{tag}: {unit.name}{f' ({side.name})' if side else ''} at {square_name(unit.square)}"
        if unit.guise is not None:
            counter = seems[unit.id]
            yield f"{who} is disguised. The players see counter {counter.tag}, {counter.unit.name}."
        else:
            trap = unit.sheet.kind is Kind.TRAP
            yield f"{who} is {'a hidden trap' if trap else 'hidden'}, with Stealth {unit.sheet.stealth}."
    tags = {piece.unit.id: piece.tag for piece in (*pieces.seen, *pieces.concealed)}
    for terminal in battle.terminals:
        wired = [
            *(f"the door at {square_name(door)}" for door in terminal.doors),
            *(f"turret {tags[turret]}" for turret in terminal.turrets if turret in tags),
        ]
        if wired and terminal.unit in tags:
            yield f"Terminal {tags[terminal.unit]} works {listed(wired)}."
    cruising: dict[str, list[str]] = {}
    for tag, seen in pieces.neutrals:
        unit = battle.units[seen.id]
        if unit.cruise and unit.side == NEUTRAL:
            pace = f"cruise at {category_name(unit.cruise)}" if unit.mode is Mode.VEHICLE else "stroll"
            cruising.setdefault(pace, []).append(tag)
    yield from (f"Civilians that {pace}: {', '.join(group)}." for pace, group in cruising.items())
    yield from _timetable(pieces)


def _timetable(pieces: Pieces) -> Iterator[str]:
    """The game tells the players of these only a round ahead."""
    battle, scoring, arrivals = pieces.truth, pieces.truth.scoring, iter(pieces.arrivals)
    for zone in scoring.zones:
        yield f"{zone.name} is live in {_rounds(zone.rounds)}."
    if scoring.sites:
        sites = " · ".join(f"({at}) {square_name(site)}" for at, site in enumerate(scoring.sites, 1))
        if drop_feature(battle) is Feature.CORE:
            when = f"As each round begins, announce cores to bring those in play up to {scoring.at_once}."
        else:
            due = f"in round 1 and then every {plural(scoring.every, 'round')}"
            when = f"Announce {plural(scoring.at_once, 'drop')} {due}."
        yield f"Sites: {sites}. {when}"
        yield "If sites tie for furthest, count the round's number along them, going round as need be."
    for each in battle.reinforcements:
        who = "A lost unit comes back" if each.returns else f"{next(arrivals).tag}: {each.unit.name} arrives"
        side = battle.sides[each.unit.side].name
        yield f"{who} for {side} at {square_name(each.unit.square)}, in {_rounds(each.rounds)}."


def _rounds(rounds: Sequence[int]) -> str:
    """
    >>> _rounds((3, 4, 5, 6)), _rounds((1, 2, 7))
    ('rounds 3 to 6', 'rounds 1, 2 and 7')
    """
    if not rounds:
        return "every round"
    if len(rounds) > 2 and all(later == earlier + 1 for earlier, later in pairwise(rounds)):
        return f"rounds {rounds[0]} to {rounds[-1]}"
    return f"round{'s' * (len(rounds) > 1)} {listed(map(str, rounds))}"
