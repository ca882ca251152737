"""Rolls written out as sums."""

from collections.abc import Iterable

from game.model.checks import Check, Method, Outcome, Term, total
from game.model.events import DamageRolled, Purpose, Rolled
from game.text.terms import term_name
from game.text.words import number, signed

_METHOD_RULES = {Method.UNDER: "roll-under", Method.TASK: "task", Method.CONTEST: "contest"}
_ATTACK_VERDICTS = {
    Outcome.FUMBLE: "fumble",
    Outcome.FAILURE: "miss",
    Outcome.SUCCESS: "hit",
    Outcome.CRITICAL: "critical hit",
}


def rule_of(check: Check) -> str:
    return _METHOD_RULES[check.method]


def named(terms: Iterable[Term]) -> str:
    """Such as "Firepower 3 + Skill 5"."""
    return " + ".join(f"{term_name(term)} {term.value}" for term in terms)


def formula(check: Check) -> str:
    """A check as it would be called out at the table, before the dice."""
    bonus = total(check.modifiers)
    if check.method is Method.UNDER:
        return f"{check.dice}{signed(-bonus) if bonus else ''} under {total(check.stats)}"
    against = f"{total(check.against)}" + (f"+{check.against_dice}" if check.against_dice.count else "")
    return f"{total(check.stats) + bonus}+{check.dice} against {against}".replace("-", "−")


def called_out(check: Check) -> str:
    return f"This roll is {formula(check)}."


def verdict(roll: Rolled) -> str:
    if roll.purpose is Purpose.ATTACK:
        return _ATTACK_VERDICTS[roll.outcome]
    return "success" if roll.outcome.succeeded else "failure"


def in_brief(roll: Rolled) -> str:
    """The two numbers that were compared."""
    own, other = _totals(roll)
    if roll.check.method is not Method.UNDER:
        return f"{number(own)} against {number(other)}"
    if _natural(roll):
        return f"a natural {roll.faces[0]}"
    return f"{number(own)} is {'under' if own < other else 'not under'} {number(other)}"


def in_full(roll: Rolled) -> str:
    """Every die and every named number."""
    check, (own, other) = roll.check, _totals(roll)
    extras = [(term.value, term_name(term)) for term in check.modifiers]
    extras += [(face, "Spark") for face in (roll.spark_face,) if face]
    extras += [(-face, "braced") for face in (roll.brace_face,) if face]
    if check.method is not Method.UNDER:
        against = named(check.against)
        if roll.against_faces:
            against += f" + {_faces(roll.against_faces)} = {number(other)}"
        tie = ", and a tie goes to the defender" if own == other and roll.against_faces else ""
        added = f"{_faces(roll.faces)} + {named(check.stats)}{_added(extras)}"
        return f"{added} = {number(own)} against {against}{tie}"
    if _natural(roll):
        return f"A natural {roll.faces[0]} always {'succeeds' if roll.outcome.succeeded else 'fails'}"
    die = f"{_faces(roll.faces)}{_added((-value, name) for value, name in extras)}"
    comparison = "under" if own < other else "not under"
    return f"{die}{f' = {number(own)}' if extras else ''} is {comparison} {named(check.stats)}"


def damage_in_full(roll: DamageRolled) -> str:
    terms = [(term.value, term_name(term)) for term in roll.damage.terms]
    parts = (_faces(roll.faces) + _added(terms)).removeprefix(" + ")
    if roll.critical:
        return f"{f'({parts})' if terms else parts} × {roll.damage.multiplier} = {roll.amount}"
    if len(roll.faces) + len(terms) > 1:
        return f"{parts} = {roll.amount}"
    return f"{roll.damage.dice} rolls {roll.amount}" if roll.faces else parts


def _totals(roll: Rolled) -> tuple[int, int]:
    check = roll.check
    bonus = total(check.modifiers) + roll.spark_face - roll.brace_face
    if check.method is Method.UNDER:
        return sum(roll.faces) - bonus, total(check.stats)
    return sum(roll.faces) + total(check.stats) + bonus, total(check.against) + sum(roll.against_faces)


def _natural(roll: Rolled) -> bool:
    return roll.faces[0] == 1 or roll.outcome is Outcome.FUMBLE


def _faces(faces: Iterable[int]) -> str:
    return " + ".join(f"[{face}]" for face in faces)


def _added(amounts: Iterable[tuple[int, str]]) -> str:
    return "".join(f" {'+' if value >= 0 else '−'} {abs(value)} ({name})" for value, name in amounts)
