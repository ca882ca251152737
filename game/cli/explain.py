"""`sparkgrid explain`: where each unit could go, and its odds, were it its turn."""

from argparse import Namespace
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from game.cli.arguments import Subparsers, UsageError, add_map_arguments, load, under_rules, word
from game.cli.output import add_json_argument, counted, print_json, table
from game.model.battle import Battle
from game.model.board import Board
from game.model.card import AttackKind
from game.model.geometry import Heading, Square
from game.model.unit import NEUTRAL, Category, Unit
from game.play.sandbox.positions import find_position, read_position
from game.rules import engine
from game.rules.actions import Attack, Brake, Command, Drive, Skate, Walk
from game.rules.combat.weapons import plain_weapon
from game.rules.odds import odds
from game.rules.plans import Plan
from game.rules.secrets import secrecy
from game.rules.secrets.views import unseen

_LEGEND = "@ the unit   * the end of a Move   . open   = road   ~ rough   + cover   # wall   O pit"


class _End(NamedTuple):
    """Where one Move can end. A walker's has a cost, and the others' a heading."""

    square: Square
    cost: int | None = None
    heading: Heading | None = None
    category: Category | None = None

    def facts(self) -> dict[str, object]:
        facts: dict[str, object] = {"x": self.square.x, "y": self.square.y}
        if self.heading is None:
            return facts | {"cost": self.cost}
        facts["heading"] = self.heading.name
        return facts if self.category is None else facts | {"category": self.category.word}


class _Shot(NamedTuple):
    target: str
    kind: str
    distance: int
    hit: Fraction
    damage: Fraction

    def facts(self) -> dict[str, object]:
        return self._asdict() | {"hit": str(self.hit), "damage": str(self.damage)}


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("explain", help="show each unit's moves and odds, were it its turn")
    add_map_arguments(parser)
    parser.add_argument("unit", metavar="UNIT", nargs="?", help="a unit's name (default: every unit)")
    parser.add_argument(
        "--as-drawn", action="store_true", help="leave out the stock squads that make up a missing side"
    )
    add_json_argument(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    if (position := find_position(args.map)) is not None:
        battle = under_rules(args, read_position(position).battle)
    else:
        scenario = load(args)
        battle = (scenario if args.as_drawn else scenario.as_played()).battle
    turns = [secrecy.view(battle, unit.side).as_turn_of(unit.id) for unit in _chosen(battle, args.unit)]
    if args.json:
        print_json({"units": [_facts(turn) for turn in turns]})
    else:
        print("\n\n".join([*map(_text, turns), _LEGEND]) if turns else "The map has no units.")
    return 0


def _chosen(battle: Battle, name: str | None) -> list[Unit]:
    units = [
        unit
        for unit in battle.units.values()
        if unit.fighting and not (unit.is_prop or unseen(battle, unit, unit.side))
    ]
    chosen = [unit for unit in units if name is None or word(unit.name) == word(name)]
    if name is not None and not chosen:
        names = ", ".join(unit.name for unit in units) or "none"
        raise UsageError(f'{battle.title} has no unit named "{name}". Its units are: {names}.')
    return chosen


def _ends(turn: Battle) -> list[_End]:
    """The ends of one Move with no sprint, stunt or crash, each once, in reading order."""
    ends = {
        _end(turn.actor, command, plan)
        for command, plan in engine.legal(turn, (Walk, Skate, Brake, Drive))
        if plan.attempt is None and not (plan.route and (plan.route.sprint or plan.route.crash))
    }
    return sorted(ends, key=lambda end: (end.square.y, end))


def _end(unit: Unit, command: Command, plan: Plan) -> _End:
    if plan.route is None:
        return _End(unit.square, heading=unit.heading)
    if isinstance(command, Walk):
        return _End(plan.route.end, cost=plan.route.cost)
    category = command.category if isinstance(command, Drive) else None
    return _End(plan.route.end, heading=plan.route.heading, category=category)


def _shots(turn: Battle) -> Iterator[_Shot]:
    for enemy in turn.enemies(turn.actor):
        for kind in (AttackKind.MELEE, AttackKind.RANGED):
            weapon = plain_weapon(turn.actor, kind)
            if weapon and isinstance(plan := engine.plan(turn, Attack(enemy.id, weapon.id)), Plan):
                strike = plan.strikes[0]
                yield _Shot(enemy.name, kind, strike.distance, odds(strike).hit, odds(strike).mean_damage)


def _facts(turn: Battle) -> dict[str, object]:
    unit = turn.actor
    return {
        "name": unit.name,
        "side": unit.side,
        "x": unit.square.x,
        "y": unit.square.y,
        "mode": unit.mode.value,
        "moves": [end.facts() for end in _ends(turn)],
        "attacks": [shot.facts() for shot in _shots(turn)],
    }


def _text(turn: Battle) -> str:
    unit, squares = turn.actor, {end.square for end in _ends(turn)}
    side = "neutral" if unit.side == NEUTRAL else turn.sides[unit.side].name
    pace = f", {unit.category.word}" if unit.driving else ", rolling" if unit.rolling else ""
    shots = [
        (
            shot.target,
            shot.kind,
            f"distance {shot.distance}",
            f"hits {float(shot.hit):.0%} ({shot.hit})",
            f"mean damage {float(shot.damage):.2f} ({shot.damage})",
        )
        for shot in _shots(turn)
    ]
    return "\n".join(
        [
            f"{unit.name} ({side}) at {tuple(unit.square)}: {unit.mode}{pace}, heading {unit.heading.name}",
            f"  One Move can end on {counted(len(squares), 'square')}:",
            _chart(turn.board, unit.square, squares),
            f"  Attacks:\n{table(shots, indent=4)}" if shots else "  No enemy is in reach.",
        ]
    )


def _chart(board: Board, start: Square, ends: set[Square]) -> str:
    """The part of the board that the Move covers, with a margin of one square."""
    marks = dict.fromkeys(ends, "*") | {start: "@"}
    xs, ys = zip(*marks, strict=True)
    columns = range(max(min(xs) - 1, 0), min(max(xs) + 2, board.width))
    rows = range(max(min(ys) - 1, 0), min(max(ys) + 2, board.height))
    return "\n".join(
        "    " + " ".join(marks.get(Square(x, y), board.rows[y][x]) for x in columns) for y in rows
    )
