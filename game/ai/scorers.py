"""One scorer for each action. To teach the computer an action, write a function and add it to SCORERS."""

from msgspec.structs import replace

from game.ai import core_scorers, crew_scorers, gear_scorers, secret_scorers
from game.ai.forecast import acting_before
from game.ai.matchup import attacker, best_damage, defender, mean_damage
from game.ai.reasons import Reason, Why
from game.ai.scoring import Candidate, Harm, Score, Scorer, Scorers, Use
from game.ai.square_values import SquareValues
from game.ai.stance import ON_FOOT, Pose, Stance, next_move
from game.ai.style import RECRUIT_DAMAGE
from game.ai.worth import expected_loss, health_factor, is_foe, per_point, strength, worth
from game.model.card import THROWN, AttackKind
from game.model.unit import NEUTRAL, Category, Mode, Unit
from game.rules import actions
from game.rules.budget import actions_left
from game.rules.checks import chance, totals
from game.rules.combat.blasts import radius_of
from game.rules.combat.strikes import survival
from game.rules.combat.threat import reach_of
from game.rules.combat.weapons import plain_weapon, weapons
from game.rules.odds import odds, prospects
from game.rules.plans import Strike
from game.rules.rulebooks import rulebook
from game.rules.secrets.electronics import in_contact

CHARGE = 0.02  # what a card's charge must gain to be used
STUN = 0.4  # the share of a unit's worth lost with a turn spent helpless
PIN = 0.7  # the same for being pinned, which lasts


def _plain_attack(q: Candidate) -> Score:
    strike, *others = q.plan.strikes
    plain = strike.kind is not AttackKind.SPECIAL and strike.weapon is plain_weapon(
        q.battle.actor, strike.kind
    )
    mean = float(odds(strike).mean_damage) if plain and not others and strike.rider is None else 0
    if q.target.is_prop:
        return _clear(q)
    return Score(RECRUIT_DAMAGE * mean, Reason(Why.ATTACK, q.target.id, float(odds(strike).hit), mean))


def _clear(q: Candidate) -> Score:
    strike = q.plan.strikes[0]
    thrifty = not (strike.weapon.charges or strike.weapon.radius or strike.rider)
    done = min(1, float(odds(strike).mean_damage) / q.target.hp)
    return Score(thrifty * q.now.in_the_way(q.target) * (0.3 + 0.1 * done), Reason(Why.CLEAR, q.target.id))


def _attack(q: Candidate) -> Score:
    battle, target, first = q.battle, q.target, q.plan.strikes[0]
    if target.is_prop:
        return gear_scorers.set_off(q) if radius_of(target) else _clear(q)
    if battle.side_of(target) == NEUTRAL and not is_foe(battle, target):
        return Score(0, Reason(Why.ATTACK, target.id))
    strikes = tuple(strike for strike in q.plan.strikes if not strike.splash)
    charges = sum(bool(card and card.charges) for card in (first.weapon, first.rider))
    volley = strikes + _second_attack(q, strikes)
    value, out = expected_loss(battle, target, volley, q.now.lasting(target))
    harm = Harm(volley, value)
    value *= q.now.urgency_of(target)
    value += gear_scorers.shove(q, first, value) + out * gear_scorers.blast(q, target)
    value += sum(_splash(q, strike) for strike in q.plan.strikes if strike.splash) - CHARGE * charges
    value += core_scorers.for_the_core(q, volley)
    mean = sum(float(odds(strike).mean_damage) for strike in strikes)
    reason = Reason(Why.ATTACK, target.id, float(odds(first).hit), mean)
    if first.coup_de_grace or (first.stuns and not target.stunned):
        ends = prospects(battle, strikes[:1])
        value += (max(0, ends.out - out) + _helplessness(q) * ends.stun) * worth(battle, target)
        if first.damage is None:
            reason = Reason(Why.STUN, target.id, float(ends.stun))
    if out >= 0.5 and actions_left(battle) == 1:
        reason = Reason(Why.FINISH, target.id, out, mean)
    return Score(value, reason, harm)


def _pounce(q: Candidate) -> Score:
    """The planner values the square that the drive ends on, so the leap and the change of form count here."""
    gain, reason, _ = _attack(q)
    driving = Pose.of(q.battle.actor)
    landed = Pose(q.plan.square or driving.square, driving.heading, ON_FOOT)
    return Score(gain + q.values.value(landed) - q.values.value(driving), reason)


def _helplessness(q: Candidate) -> float:
    """The share of its worth that a stun costs. That is most of it if a coup de grace can follow in time."""
    battle, target = q.battle, q.target
    if not q.now.style.sees_combinations:
        return STUN
    in_time = any(
        ally.id != battle.turn.unit
        and battle.allied(ally, battle.actor)
        and not (ally.stunned or battle.grappling_with(ally))
        and ally.square.distance(target.square)
        <= next_move(battle, ally, Stance(Mode.HUMANOID)) + 1 + 2 * ally.rolling
        for ally in acting_before(battle, target)
    )
    return 0.25 + 0.9 * in_time * (1 - float(chance(survival(battle, target))))


def _second_attack(q: Candidate, strikes: tuple[Strike, ...]) -> tuple[Strike, ...]:
    """The same attack again with a second Action, less what the first used up."""
    first = strikes[0]
    if (
        actions_left(q.battle) < 2
        or q.plan.route
        or first.shove
        or q.battle.actor.charges_left(first.weapon) == 1
    ):
        return ()
    return tuple(replace(s, check=s.check and replace(s.check, spark=False, braced=False)) for s in strikes)


def _splash(q: Candidate, strike: Strike) -> float:
    other = q.battle.units[strike.target]
    if other.is_prop:
        return float(odds(strike).hit) * gear_scorers.blast(q, other)
    value = expected_loss(q.battle, other, (strike,), q.now.lasting(other)).value
    return value if is_foe(q.battle, other) else -value


def _grab(q: Candidate) -> Score:
    held = float(odds(q.plan.strikes[0]).hit) * q.chance
    # The pin is the same check again, and is worth little with nobody to finish the job.
    helped = any(q.now.can_get_at(ally, q.target) for ally in q.battle.allies(q.battle.actor))
    value = held * q.chance * PIN * worth(q.battle, q.target) * (1 if helped else 0.6)
    return Score(0 if q.now.pressed else value, Reason(Why.GRAB, q.target.id, held))


def _push(q: Candidate) -> Score:
    if q.target.aboard is not None:
        # Thrown from a moving vehicle, it is left behind.
        lost = 0.8 if q.battle.host(q.target).driving else 0.4 * q.target.piloting
        return Score(
            q.chance * lost * worth(q.battle, q.target), Reason(Why.THROW_OUT, q.target.id, q.chance)
        )
    into_pit = q.plan.square is not None and q.battle.board.terrain(q.plan.square).drop
    return Score(into_pit * q.chance * worth(q.battle, q.target), Reason(Why.PIT, q.target.id, q.chance))


def _break_out(q: Candidate) -> Score:
    at_stake = 1 if q.target.pinned else (1 - q.chance) * PIN
    return Score(q.chance * at_stake * worth(q.battle, q.target), Reason(Why.BREAK_OUT, chance=q.chance))


def _regain_control(q: Candidate) -> Score:
    return Score(
        q.chance * q.values.risks.crash_cost(max(q.battle.mover.category, Category.ALLEY)),
        Reason(Why.REGAIN_CONTROL, chance=q.chance),
    )


def _repair(q: Candidate) -> Score:
    book, target = rulebook(q.battle), q.target
    rolls = totals(book.repair_dice)
    after = sum(
        ways * health_factor(book, target, *book.repaired(target, roll)) for roll, ways in rolls.items()
    )
    mended = after / sum(rolls.values()) - health_factor(book, target, target.hp, target.wounds)
    return Score(q.chance * mended * strength(book, target.sheet), Reason(Why.REPAIR, target.id, q.chance))


def _shield(q: Candidate) -> Score:
    card = next(card for card in q.battle.actor.sheet.cards if card.id == q.card)
    exposed = any(q.now.can_get_at(enemy, q.target) for enemy in q.now.enemies)
    soaked = (card.shield - q.target.shield) * (0.6 if exposed else 0.2)
    return Score(soaked * per_point(q.battle, q.target) - CHARGE, Reason(Why.SHIELD, q.target.id))


def _rally(q: Candidate) -> Score:
    if q.battle.turn.actions:  # as a second Action it would keep the unit rooted, turn after turn
        return Score(0, Reason(Why.RALLY))
    listeners = sum(
        not ally.rallied and in_contact(q.battle, q.target, ally) and _about_to_attack(q.values, ally)
        for ally in q.battle.allies(q.target)
    )
    return Score(q.chance * listeners * 0.035, Reason(Why.RALLY, chance=q.chance))


def _about_to_attack(values: SquareValues, ally: Unit) -> bool:
    view = values.now.view
    if ally.stunned or ally.pinned or (ally.id in view.acted and not values.now.rounds_left):
        return False
    marks = [enemy for enemy in values.now.enemies if values.now.can_get_at(ally, enemy)]
    if not view.exits(host := view.host(ally)):
        return bool(marks)
    # A runner won't go back for a shot.
    away = values.now.ground.distances(view.sides[view.side_of(host)].squares)
    return any(away[mark.square[::-1]] <= away[ally.square[::-1]] + reach_of(view, ally) for mark in marks)


def _charge(q: Candidate) -> Score:
    unit, book = q.target, rulebook(q.battle)
    cannon = next(card for card in weapons(unit) if card.id == q.card)
    shots = [
        mean_damage(book, attacker(unit), defender(enemy), cannon)
        * per_point(q.battle, enemy)
        * (0.5 if q.now.can_get_at(unit, enemy) else 0.05)
        for enemy in q.now.enemies
    ]
    # Charging afresh throws away a shot that is ready.
    worthwhile = q.now.rounds_left > 0 and not q.now.exits
    return Score(worthwhile * max(shots, default=0) * (1 if unit.windup is None else 0.2), Reason(Why.CHARGE))


def _lift(q: Candidate) -> Score:
    if not q.now.enemies:
        return Score(0, Reason(Why.LIFT, q.target.id))
    unit, enemy, book = q.battle.actor, q.now.enemies[0], rulebook(q.battle)
    thrown = mean_damage(book, attacker(unit), defender(enemy), THROWN)
    better_by = thrown - best_damage(book, attacker(unit), defender(enemy)).far
    busy = q.now.pressed or q.now.unit.square.distance(enemy.square) <= 2
    throwable = q.target.sheet.size < unit.sheet.size and not busy
    return Score(throwable * better_by * per_point(q.battle, enemy) / 2, Reason(Why.LIFT, q.target.id))


def _set_down(q: Candidate) -> Score:
    unit = q.target
    engaged = any(unit.square.distance(enemy.square) <= 1 for enemy in q.now.enemies)
    hampered = engaged and any(card.hands == 2 for card in weapons(unit))
    return Score(hampered, Reason(Why.FREE_HANDS))


def _let_go(q: Candidate) -> Score:
    return Score(q.now.pressed, Reason(Why.FREE_HANDS))


def _brace(q: Candidate) -> Score:
    unit, style = q.target, q.now.style
    danger = q.values.risks.danger(Stance.of(q.battle.host(unit))).item(unit.square[::-1]) / style.caution
    # The point turns aside only one of the attacks, and only some of the time.
    return Score(0.4 * danger * (not unit.concealed) - style.spark, Reason(Why.BRACE))


# The planner weighs these itself, by where and how they leave the unit. It never needs Choose.
PLANNED = (
    *(actions.Walk, actions.Skate, actions.Brake, actions.Drive, actions.Throttle, actions.PullStunt),
    *(actions.Transform, actions.Hide, actions.Spur, actions.Choose, actions.EndTurn),
    *(actions.Jump, actions.CarveAgain, actions.Boost, actions.QuickChange),
)

PLAIN_SCORERS: Scorers = {
    actions.Attack: Scorer(Use.ON_FOE, _plain_attack),
    actions.BreakOut: Scorer(Use.ALONE, _break_out),
    actions.RegainControl: Scorer(Use.ALONE, _regain_control),
    actions.Hack: Scorer(Use.ON_TERMINAL, secret_scorers.hack),
    actions.BoardRide: Scorer(Use.ON_RIDE, crew_scorers.board, ends_move=True),
    actions.TakeCore: Scorer(Use.ALONE, core_scorers.take_core),
    actions.TakeWheel: Scorer(Use.ABOARD, crew_scorers.take_wheel),
    actions.GetOut: Scorer(Use.ABOARD, crew_scorers.get_out),
}

SCORERS: Scorers = {
    **PLAIN_SCORERS,
    actions.Attack: Scorer(Use.ON_FOE, _attack),
    actions.CoupDeGrace: Scorer(Use.ON_FOE, _attack),
    actions.Throw: Scorer(Use.ON_FOE, _attack),
    actions.Ram: Scorer(Use.EN_ROUTE, _attack),
    actions.Pounce: Scorer(Use.ON_FOE, _pounce, ends_move=True),
    actions.WatchLane: Scorer(Use.ALONE, gear_scorers.watch, ends_move=True),
    actions.LayTrail: Scorer(Use.FREE_LAST, gear_scorers.lay_trail),
    actions.Revive: Scorer(Use.ON_WRECK, gear_scorers.revive),
    actions.Grab: Scorer(Use.ON_FOE, _grab, ends_move=True),
    actions.Push: Scorer(Use.ON_FOE, _push),
    actions.Repair: Scorer(Use.ON_FRIEND, _repair),
    actions.Shield: Scorer(Use.ON_FRIEND, _shield),
    actions.PassCore: Scorer(Use.ON_FRIEND, core_scorers.pass_core),
    actions.Lift: Scorer(Use.ON_PROP, _lift),
    actions.Rally: Scorer(Use.ALONE, _rally),
    actions.Charge: Scorer(Use.ALONE, _charge, ends_move=True),
    actions.Scan: Scorer(Use.ON_MACHINE, secret_scorers.scan),
    actions.Search: Scorer(Use.ALONE, secret_scorers.search),
    actions.Jam: Scorer(Use.ALONE, secret_scorers.jam),
    actions.Transponder: Scorer(Use.FREE_LAST, secret_scorers.disguise),
    actions.LetGo: Scorer(Use.FREE_FIRST, _let_go),
    actions.SetDown: Scorer(Use.FREE_FIRST, _set_down),
    actions.Brace: Scorer(Use.FREE_LAST, _brace),
}
