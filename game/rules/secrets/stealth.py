"""Hiding, being found, and being given away."""

from game.model.battle import Battle
from game.model.checks import Check, Term
from game.model.events import Alerted, Found, Giveaway, Purpose, Revealed
from game.model.sheet import Kind, Sheet, civilian
from game.model.unit import NEUTRAL, Mode, Unit
from game.rules.combat.sight import sees
from game.rules.resolution import Resolution
from game.rules.rulebooks.base import contest, stats
from game.rules.secrets.electronics import jammers
from game.rules.secrets.views import masked, unseen

NOTICE_RANGE = 6
AMBUSH_BONUS = 2


def reveal(run: Resolution, unit: int, giveaway: Giveaway) -> None:
    if run.unit(unit).concealed:
        run.emit(Revealed(unit, giveaway))


def watchers(battle: Battle, unit: Unit) -> list[Unit]:
    """The enemies that have a unit in sight, at any distance."""
    return [enemy for enemy in battle.enemies(unit) if sees(battle.board, enemy.square, unit.square)]


def near_enough(battle: Battle, observer: Unit, other: Unit) -> bool:
    close = observer.square.distance(other.square) <= NOTICE_RANGE
    return close and sees(battle.board, observer.square, other.square)


def stealth_check(battle: Battle, sneak: Unit, observer: Unit) -> Check:
    """As the sneak rolls it. It is the defender, so it wins ties."""
    radar = observer.gear.detection
    electronic = radar or observer.sheet.kind is Kind.TURRET
    own, against = ("ecm", "ecm") if electronic else ("stealth", "detection")
    smaller_by = observer.sheet.size - sneak.sheet.size
    modifiers = [Term("smaller" if smaller_by > 0 else "target_smaller", smaller_by)] if smaller_by else []
    if radar and not jammers(battle, observer):
        modifiers.append(Term("radar", -radar))
    return contest(
        sneak, stats(sneak, own), observer, stats(observer, against), tuple(modifiers), wins_ties=True
    )


def look_for(run: Resolution, observer: Unit, sneak: Unit) -> None:
    check = stealth_check(run.battle, sneak, observer)
    if run.check(sneak.id, Purpose.STEALTH, check, observer.id).succeeded:
        return
    if sneak.guise is not None:
        reveal(run, sneak.id, Giveaway.SEARCHED)
    else:
        run.emit(Found(sneak.id, observer.id))


def roll_to_stay_hidden(run: Resolution, sneak: Unit) -> None:
    """A hidden unit ends its turn: each enemy near enough, that has yet to find it, may do so."""
    for enemy in run.battle.enemies(sneak) if sneak.hidden else ():
        if enemy.id not in sneak.found_by and not enemy.stunned and near_enough(run.battle, enemy, sneak):
            look_for(run, enemy, sneak)


def alert_patrols(run: Resolution, *, everyone: bool = False) -> None:
    """One patrol that notices an enemy alerts its whole side."""
    battle = run.battle
    patrols = [unit for unit in battle.units.values() if unit.patrolling and unit.fighting]
    alarmed = {unit.side for unit in patrols if everyone or _notices(battle, unit)}
    if alarmed:
        run.emit(Alerted(tuple(unit.id for unit in patrols if unit.side in alarmed)))


def _notices(battle: Battle, patrol: Unit) -> bool:
    return any(
        near_enough(battle, patrol, enemy)
        and not unseen(battle, enemy, patrol.side)
        and not masked(battle, enemy, patrol.side)
        for enemy in battle.enemies(patrol)
    )


def guise_for(battle: Battle, unit: Unit) -> Sheet:
    """The sheet of a real civilian of the same form, so that the two can't be told apart."""
    name = unit.sheet.form.name
    machines = (
        u for u in battle.units.values() if u.side == NEUTRAL and (u.mode is Mode.VEHICLE or u.is_prop)
    )
    twins = (
        other.sheet for other in machines if other.sheet.form.name == name and not _special(battle, other)
    )
    return next(twins, None) or civilian(unit.sheet.form)


def _special(battle: Battle, machine: Unit) -> bool:
    wired = machine.sheet.kind is Kind.TERMINAL
    return wired or machine.hidden or bool(battle.crew(machine)) or battle.is_prize(machine)
