"""Questions made from moments of a battle, with its own names, dice and distances."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from game.model.battle import Battle
from game.model.board import Scale
from game.model.checks import Check, Method, Outcome, total
from game.model.events import Attacked, DamageRolled, Event, Purpose, Rolled
from game.play.debrief import Question, Quiz
from game.rules.checks import chance, judge
from game.rules.combat.weapons import reach, reach_stat
from game.text.arithmetic import damage_in_full, in_full, named, rule_of
from game.text.terms import term_name
from game.text.words import damage_text, listed, percent, plural

# Its kind, what happened, and what is asked about that.
_Asked = tuple[str, str, Question]


def moments(battle: Battle, events: Iterable[Event]) -> Iterator[tuple[int, Quiz]]:
    """Each question that the battle raises, with the side of the unit that it is about."""
    for event in events:
        if isinstance(event, Attacked | Rolled | DamageRolled):
            for kind, happened, question in _raised_by(event, battle):
                quiz = Quiz(kind, f"Round {max(1, battle.round)}: {happened}", wording=question)
                yield battle.units[event.unit].side, quiz
        battle = event.apply(battle)


def _raised_by(event: Attacked | Rolled | DamageRolled, battle: Battle) -> Iterator[_Asked]:
    name = battle.units[event.unit].name
    match event:
        case Attacked(splash=False) if battle.board.scale is Scale.NORMAL:
            yield from _shot(event, battle)
        case DamageRolled(critical=True) if event.faces and event.amount:
            yield _critical(event, name)
        case Rolled(purpose=Purpose.ATTACK, opponent=int(target)) if not (
            event.spark_face or event.brace_face
        ):
            yield from _attack_roll(event, name, battle.units[target].name)


def _attack_roll(roll: Rolled, name: str, target: str) -> Iterator[_Asked]:
    check, rule = roll.check, rule_of(roll.check)
    if check.method is not Method.UNDER:
        if roll.outcome is Outcome.FAILURE:
            yield _short_by(roll, name, target)
        return
    hits = [face for face in range(1, check.dice.sides + 1) if judge(check, face).succeeded]
    best, terms = hits[-1], f"{named(check.stats)}, with {_modifiers(check)}"
    because = (
        "The die, less bonuses and plus penalties, must be under the stat: equal is a miss. "
        f"A 1 always hits, and an {check.dice.sides} never does. That left {listed(map(str, hits))}."
    )
    if roll.outcome is Outcome.FAILURE:
        text = f"It was against {terms}. What was the highest roll that would have hit?"
        question = Question(rule, text, str(best), _others(best), because)
        yield "highest-hit", f"{name} rolled {roll.faces[0]}, and missed {target}.", question
    elif roll.outcome.succeeded:
        wrong = tuple(percent(Fraction(int(count), check.dice.sides)) for count in _others(best))
        text = f"It was a d{check.dice.sides} against {terms}. What had the chance been?"
        question = Question(rule, text, percent(chance(check)), wrong, because)
        yield "chance-to-hit", f"{name} rolled {roll.faces[0]}, and hit {target}.", question


def _short_by(roll: Rolled, name: str, target: str) -> _Asked:
    check, own, other = roll.check, sum(roll.faces), sum(roll.against_faces)
    more = 1
    while not judge(check, own + more, other).succeeded:
        more += 1
    text = (
        f"It was {own} on the dice + {named(check.stats)}, with {_modifiers(check)}, against "
        f"{total(check.against) + other}. How much more did it need?"
    )
    because = f"{in_full(roll)}. " + ("A tie would have done." if check.wins_ties else "A tie is not enough.")
    return (
        "short-by",
        f"{name} missed {target}.",
        Question(rule_of(check), text, str(more), _others(more), because),
    )


def _critical(roll: DamageRolled, name: str) -> _Asked:
    damage, rolled = roll.damage, sum(roll.faces)
    plain = damage.amount(rolled, critical=False)
    slips = (rolled * damage.multiplier + total(damage.terms), plain, roll.amount + plain)
    wrong = tuple(dict.fromkeys(str(each) for each in slips if each != roll.amount))[:2]
    text = (
        f"The damage was {damage_text(damage)}, ×{damage.multiplier} on a critical, "
        f"and the roll was {rolled}. What did that come to, before armour?"
    )
    because = f"A critical multiplies the whole of the damage: {damage_in_full(roll)}."
    question = Question("critical", text, str(roll.amount), wrong, because)
    return "critical-damage", f"{name} landed a critical hit.", question


def _shot(attack: Attacked, battle: Battle) -> Iterator[_Asked]:
    unit, target, stat = battle.units[attack.unit], battle.units[attack.target], reach_stat(attack.weapon)
    if stat is None:
        return
    happened, most = f"{unit.name} shot at {target.name}.", reach(battle, unit, attack.weapon)
    value = f"{stat.capitalize()} {unit.sheet.stat(stat)}"
    text = f"{unit.name} has {value}. From how many squares away could that shot have been taken, at most?"
    because = f"Range is half of {value}, rounded up."
    yield "longest-shot", happened, Question("reach", text, str(most), _others(most), because)

    across, down = abs(unit.square.x - target.square.x), abs(unit.square.y - target.square.y)
    if (diagonals := min(across, down)) >= 2:
        apart, straight = unit.square.distance(target.square), max(across, down) - diagonals
        text = f"{target.name} was {across} squares across and {down} up or down. What range was that?"
        steps = f"{diagonals} of them, and {plural(straight, 'straight step')}"
        because = f"Diagonals count 1, 2, 1, 2. That was {steps}."
        yield "range-of-shot", happened, Question("distance", text, str(apart), _others(apart), because)


def _modifiers(check: Check) -> str:
    terms = [term for term in check.modifiers if term.value]
    words = (f"{'bonus' if t.value > 0 else 'penalty'} {abs(t.value)} ({term_name(t)})" for t in terms)
    return listed(words) if terms else "no bonus or penalty"


def _others(right: int) -> tuple[str, ...]:
    """Two near misses. Which two varies, so that the right answer is not always the middle one.

    >>> _others(1), _others(3), _others(4), _others(5)
    (('2', '3'), ('4', '5'), ('3', '5'), ('3', '4'))
    """
    least = max(1, right - right % 3)
    return tuple(str(each) for each in range(least, least + 3) if each != right)
