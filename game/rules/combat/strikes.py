"""Working out one attack on one target, and rolling it. Every kind of attack comes through here."""

from msgspec.structs import replace

from game.model.battle import Battle
from game.model.card import AttackKind, Card
from game.model.checks import Check, Outcome, Term
from game.model.events import Attacked, Cause, ChargeUsed, Damaged, Giveaway, Purpose, WindupEnded
from game.model.unit import Category, Unit
from game.rules.combat import modifiers
from game.rules.combat.harm import hurt, stun, take_out
from game.rules.combat.shoving import force_of, shove, shove_of
from game.rules.initiative import open_hostilities
from game.rules.plans import Strike
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.rulebooks import rulebook
from game.rules.secrets.stealth import reveal

SECOND_WEAPON_PENALTY = 1
COUP_PENALTY = 2
FUMBLE_DAMAGE = 1


def aim(
    battle: Battle,
    target: Unit,
    weapon: Card,
    *extra: Term,
    rider: Card | None = None,
    trade: int = 0,
    speed: Category = Category.STATIONARY,
) -> Strike:
    """The acting unit's attack. `trade` is points moved from the attack roll to the damage."""
    unit, book, kind = battle.actor, rulebook(battle), weapon.attack or AttackKind.SPECIAL
    cards = (weapon,) if rider is None else (weapon, rider)
    if abs(trade) > book.trade:
        raise RefusedError("trade.too_much", most=book.trade)
    if trade and weapon.harmless:
        raise RefusedError("trade.needs_both_rolls")
    if trade < 0 and any(card.stun for card in cards):
        raise RefusedError("trade.stun")

    check = book.attack(unit, target, kind, cards)
    bonuses = (*check.modifiers, *modifiers.to_hit(battle, target, kind, cards), *extra, *_traded(-trade))
    check = replace(check, modifiers=bonuses, braced=target.braced)
    damage = None
    if not weapon.harmless:
        damage = book.damage(unit, target, kind, cards)
        terms = (*damage.terms, *modifiers.to_damage(battle, target, kind, cards), *_traded(trade))
        pounce = (Term("card", rider.pounce * speed, rider.name),) if rider and speed else ()
        damage = replace(damage, terms=terms + pounce)
    distance, moved = unit.square.distance(target.square), shove_of(battle, unit, target, force_of(cards))
    return Strike(target.id, kind, weapon, distance, check, damage, rider, trade, shove=moved, speed=speed)


def aim_second(battle: Battle, target: Unit, weapon: Card, trade: int) -> Strike:
    """The attack of a second weapon. The first has used up any rally, and the target's bracing."""
    trained = any(card.two_weapons for card in battle.actor.sheet.cards)
    penalty = () if trained else (Term("second_weapon", -SECOND_WEAPON_PENALTY),)
    later = battle.with_unit(battle.turn.unit, rallied=False, hidden=False)
    return replace(aim(later, replace(target, braced=False), weapon, *penalty, trade=trade), second=True)


def as_things_stand(battle: Battle, planned: Strike, target: Unit) -> Strike:
    """Aim a second weapon afresh, since the first may have wounded or stopped its target."""
    if not planned.second or planned.check is None:
        return planned
    fresh = aim_second(battle, target, planned.weapon, planned.trade)
    return replace(fresh, check=fresh.check and replace(fresh.check, spark=planned.check.spark))


def _traded(points: int) -> tuple[Term, ...]:
    return (Term("trade", points),) if points else ()


def stun_resistance(battle: Battle, target: Unit) -> Check:
    return rulebook(battle).task(target, ("courage",))


def survival(battle: Battle, target: Unit) -> Check:
    """The check of a unit that outlives a coup de grace."""
    return rulebook(battle).check(target, "power", Term("coup_de_grace", -COUP_PENALTY))


def strike(run: Resolution, planned: Strike, by: int | None = None) -> bool:
    """Roll an attack by the acting unit, or `by` another, and apply what follows. Returns whether it hit."""
    attacker, target = by or run.actor.id, planned.target
    reveal(run, attacker, Giveaway.ACTED)
    open_hostilities(run, target)
    run.emit(
        Attacked(
            attacker,
            target,
            planned.kind,
            planned.weapon,
            planned.rider,
            planned.splash,
            planned.coup_de_grace,
        )
    )
    if not planned.splash:
        _use_up(run, attacker, planned)
    outcome = Outcome.CRITICAL if planned.coup_de_grace else Outcome.SUCCESS
    if planned.check is not None:
        outcome = run.check(attacker, Purpose.ATTACK, planned.check, target)
    unit = run.unit(attacker)
    if outcome is Outcome.FUMBLE and (lost := min(FUMBLE_DAMAGE, unit.hp - 1)):
        run.emit(Damaged(attacker, Cause.FUMBLE, lost, unit.hp - lost, unit.wounds))
    if outcome.succeeded:
        _land(run, attacker, planned, critical=outcome is Outcome.CRITICAL)
    return outcome.succeeded


def _use_up(run: Resolution, attacker: int, planned: Strike) -> None:
    for card in (planned.weapon, planned.rider):
        if card is not None and card.charges:
            run.emit(ChargeUsed(attacker, card.id))
    if planned.weapon.windup:
        run.emit(WindupEnded(attacker, fired=True))


def _land(run: Resolution, attacker: int, planned: Strike, *, critical: bool) -> None:
    if run.unit(planned.target).guise is not None:
        # It took the blow as a civilian would, but what the blow meets is its own armour.
        reveal(run, planned.target, Giveaway.STRUCK)
        open_hostilities(run, planned.target)
        true = aim(
            run.battle,
            run.unit(planned.target),
            planned.weapon,
            rider=planned.rider,
            trade=planned.trade,
            speed=planned.speed,
        )
        planned = replace(planned, damage=true.damage)
    reveal(run, planned.target, Giveaway.STRUCK)
    # Worked out afresh, since something hidden may be in the way.
    force = 0 if planned.splash else force_of((planned.weapon, planned.rider))
    moved = shove_of(run.battle, run.unit(attacker), run.unit(planned.target), force)
    if planned.damage is not None:
        amount = run.damage(attacker, planned.damage, critical=critical)
        hurt(run, planned.target, amount, Cause.ATTACK, attacker)
    if moved is not None and run.unit(planned.target).fighting:
        shove(run, attacker, planned.target, moved)
    target = run.unit(planned.target)
    if not target.fighting or target.is_prop:
        return
    if planned.coup_de_grace:
        if not run.check(target.id, Purpose.SURVIVE, survival(run.battle, target)).succeeded:
            take_out(run, target.id, Cause.COUP_DE_GRACE, attacker)
    elif planned.stuns:
        resisted = run.check(target.id, Purpose.RESIST_STUN, stun_resistance(run.battle, target))
        if not resisted.succeeded:
            stun(run, target.id, attacker)
