"""Scorers for forms, secrets and electronics."""

from collections.abc import Container

from game.ai.goals import known_troops, unalarmed
from game.ai.matchup import attacker, best_damage, defender
from game.ai.reasons import Reason, Why
from game.ai.scoring import Candidate, Score
from game.ai.square_values import SquareValues
from game.ai.worth import is_foe, per_point, worth
from game.model.battle import Battle, Objective
from game.model.geometry import Square
from game.model.sheet import Form, Kind
from game.model.unit import NEUTRAL, Jamming, Mode, Unit
from game.rules.actions.hack import terminal_of
from game.rules.actions.scan import copy_of
from game.rules.checks import chance
from game.rules.rulebooks import rulebook
from game.rules.secrets.electronics import JAM_RADIUS, JAM_ROUNDS, breaking_through, jammers
from game.rules.secrets.stealth import NOTICE_RANGE

OBJECTIVE = 1.5
CONTESTED = 0.15  # what is left of a turret's worth when an enemy is at hand to take it straight back
SPARE_SEARCH = 5e-5  # less than a step costs, so that nobody moves just to search
BLIND_SEARCH = 0.012  # what a Search is worth with nothing in particular to suspect
SUSPECT = 0.03  # and with a machine in sight that may be a robot


def signals(values: SquareValues) -> list[Container[Square]]:
    """The areas within which Jam or Search is worth something different."""
    view, sight = values.now.view, values.now.ground.sight
    areas: list[Container[Square]] = [
        set(enemy.square.within(JAM_RADIUS)) for enemy in values.now.enemies if _electronic(enemy)
    ]
    if view.partial:
        areas.append(set[Square]().union(*(sight(unit.square, NOTICE_RANGE) for unit in _suspects(view))))
    return areas


def hack(q: Candidate) -> Score:
    battle, goal = q.battle, q.now.goal
    terminal, reason = terminal_of(battle, q.target.id), Reason(Why.HACK, q.target.id, q.chance)
    wanted = terminal.goal and q.now.side.objective is Objective.HACK
    if wanted or (goal is not None and goal.target == q.target.id):
        return Score(q.for_objective(OBJECTIVE) * q.chance, reason)
    if q.now.style.plain:
        return Score(0, reason)
    turrets = (battle.units[turret] for turret in terminal.turrets)
    # An enemy's turret counts twice: they lose it, and we gain it.
    gain = sum(
        worth(battle, t) * (1 + is_foe(battle, t)) for t in turrets if not battle.allied(battle.actor, t)
    )
    if any(e.is_person and e.square.distance(q.target.square) <= 2 for e in q.now.enemies):
        gain *= CONTESTED
    gain += 0.3 * (terminal.reveals and battle.partial) + OBJECTIVE * (
        terminal.goal and q.target.owner != NEUTRAL
    )
    lets_them_in = not q.now.pressed and any(d.square in terminal.doors and not d.open for d in battle.doors)
    return Score(q.chance * (gain - lets_them_in), reason)


def is_upgrade(values: SquareValues, machine: Unit) -> bool:
    return _merit(values, copy_of(machine)) > _merit(values, values.now.unit.sheet.form)


def scan(q: Candidate) -> Score:
    gain = _merit(q.values, copy_of(q.target)) - _merit(q.values, q.battle.actor.sheet.form)
    return Score(gain, Reason(Why.SCAN, q.target.id))


def _merit(values: SquareValues, form: Form) -> float:
    """A form's worth: the turns that it saves on the journey ahead, and its gun."""
    goal, walk = values.now.goal, 2 * max(1, values.now.unit.sheet.speed)
    urgency = goal.urgency if goal else values.now.style.haste
    # Two turns go on transforming and getting up to speed.
    driven = 2 + values.turns_on_foot * walk / max(1, 3 * (form.speed + 2 * form.flies))
    of_use = form.drives and not values.now.on_foot_only
    return of_use * (urgency * max(0, values.turns_on_foot - driven) + 0.02 * (form.gun is not None))


def search(q: Candidate) -> Score:
    """Only what the view shows gives cause: that something is hidden, and what it could be passing for."""
    battle, values = q.battle, q.values
    if not battle.partial or unalarmed(battle) or battle.turn.actions or values.now.sneaking:
        return Score(0, Reason(Why.SEARCH))
    if known_troops(battle):
        # There may be nobody left to find, so it looks only from new ground, with an Action to spare.
        return Score(SPARE_SEARCH * bool(battle.turn.spent), Reason(Why.SEARCH))
    around = values.now.ground.sight(q.target.square, NOTICE_RANGE)
    suspicious = any(unit.square in around for unit in _suspects(battle))
    return Score(BLIND_SEARCH + SUSPECT * suspicious, Reason(Why.SEARCH))


def _suspects(view: Battle) -> list[Unit]:
    return [u for u in view.occupants.values() if u.mode is Mode.VEHICLE and view.side_of(u) == NEUTRAL]


def jam(q: Candidate) -> Score:
    battle, unit = q.battle, q.target
    jamming = battle.with_unit(unit.id, jam=Jamming(0, 0))
    gain = 0.0
    for other in (*q.now.enemies, unit, *battle.allies(unit)):
        if _electronic(other) and jammers(jamming, other) and not jammers(battle, other):
            holds = 1 - float(chance(breaking_through(other, unit.sheet.ecm + 4)))
            harm = best_damage(rulebook(battle), attacker(other), defender(unit)).far * per_point(
                battle, unit
            )
            # A turret loses its shots, and a tracker only its bonus.
            lost = (1 if other.sheet.kind is Kind.TURRET else 0.3) * (1 if is_foe(battle, other) else -1)
            gain += lost * harm * sum(holds**turns for turns in range(1, JAM_ROUNDS + 1))
    return Score(0 if unit.jam else gain, Reason(Why.JAM))


def _electronic(unit: Unit) -> bool:
    return unit.sheet.kind is Kind.TURRET or any(card.tracking for card in unit.sheet.cards)


def disguise(q: Candidate) -> Score:
    """Only among real civilians of its form, and never where a runner or a prize calls for speed."""
    unit = q.target
    company = any(other.sheet.form.name == unit.sheet.form.name for other in _suspects(q.battle))
    unhurried = not (
        q.battle.scoring.target or q.now.exits or q.now.side.prize or (q.now.chasing and unit.driving)
    )
    return Score(unit.guise is None and company and unhurried, Reason(Why.DISGUISE))
