"""Damage and wounds."""

from msgspec.structs import replace

from game.learn.drills.drill import BoardMarks, Drill, WorkedStep
from game.learn.drills.mistakes import Mistake
from game.learn.drills.setup import RIVAL, DrillSetup, Finding, lettered, without_house_rule
from game.learn.drills.wording import between, fact, house_facts, situation, stats_of
from game.model.battle import Battle, HouseRule
from game.model.card import AttackKind, Card
from game.model.checks import Damage, Method, Outcome, total
from game.model.geometry import Square
from game.model.unit import Unit
from game.rules.checks import judge
from game.rules.combat.strikes import aim
from game.rules.rulebooks import rulebook
from game.rules.rulebooks.base import WOUND_PENALTY
from game.text.terms import term_name
from game.text.words import WOUND_TIERS, number, signed

_START, _BESIDE = Square(3, 2), Square(4, 2)
_TIERS = (*WOUND_TIERS, "Incapacitated")
_OUT = (len(WOUND_TIERS), 0)
_CARRIED = (
    "When HP runs out, the unit drops a tier and its HP fills up. What is left of the damage comes off that."
)


def damage_done(setup: DrillSetup) -> Drill | None:
    random, board = setup.random, setup.board(8, 5)
    blade = Card(
        "blade", "Weapon", icon="blade", attack=AttackKind.MELEE, hands=1, damage=random.randint(0, 3)
    )
    plate = Card("plate", "Armour", armour=random.randint(0, 2))
    hero = setup.hero(_START, strength=random.randint(2, 6), size=random.randint(2, 4), cards=(blade,))
    enemy = setup.enemy(setup.rival, _BESIDE, size=random.randint(2, 4), cards=(plate,))
    wounds = int(rulebook(setup.position(board, hero)).tiers > 1 and setup.one_in(3))
    battle = setup.position(board, replace(hero, wounds=wounds), enemy)
    strike = aim(battle, battle.units[RIVAL], blade)
    check, damage = strike.check, strike.damage
    assert check is not None
    assert damage is not None
    under, face, rolled = (
        check.method is Method.UNDER,
        random.choice((1, 1, 2, 3)),
        random.randint(1, damage.dice.sides),
    )
    critical = under and judge(check, face) is Outcome.CRITICAL
    answer = damage.amount(rolled, critical)

    def leaving_out(name: str) -> int:
        kept = tuple(term for term in damage.terms if name not in (term.code, term.card))
        return replace(damage, terms=kept).amount(rolled, critical)

    house = (HouseRule.SIZE_DIFFERENCE, HouseRule.WOUNDS_ON_DAMAGE) if not under else ()
    usual = aim(without_house_rule(battle, *house), battle.units[RIVAL], blade).damage or damage
    slips = {
        Mistake.NO_HOUSE_RULE: usual.amount(rolled, critical),
        Mistake.NO_CRITICAL: damage.amount(rolled, critical=False),
        Mistake.DOUBLED_DIE: damage.amount(rolled * (1 + critical), critical=False),
        Mistake.NO_SIZE: leaving_out("size_factor"),
        Mistake.NO_ARMOUR: leaving_out(plate.name),
    }
    if wounds and not battle.plays(HouseRule.WOUNDS_ON_DAMAGE):
        slips[Mistake.WOUND_ON_DAMAGE] = damage.amount(rolled - WOUND_PENALTY, critical=False)
    own = [*stats_of(hero, "strength", "size") * (not under), *situation(battle, battle.actor)]
    return setup.ask_choice(
        "hit",
        battle,
        f"{setup.name} hits {setup.rival} in melee. How much damage does it do?",
        [
            fact(hero, *own, f"a weapon with +{blade.damage} damage" if blade.damage else "a plain weapon"),
            fact(
                enemy,
                *stats_of(enemy, "size") * (not under),
                f"armour {plate.armour}" if plate.armour else "no armour",
            ),
            f"The attack die shows {face}. " * under + f"The damage die shows {rolled}.",
            *house_facts(battle, *house),
        ],
        answer=answer,
        working=_damage_working(battle, damage, rolled, under=under, critical=critical),
        slips=slips,
        spares=range(max(0, answer - 3), answer + 4),
    )


def _damage_working(
    battle: Battle, damage: Damage, rolled: int, *, under: bool, critical: bool
) -> list[WorkedStep]:
    lines: list[tuple[str, object]] = [("Damage is 1d8, changed by cards.", damage.dice)]
    if not under:
        hero, gap = battle.actor.sheet, battle.actor.sheet.size - battle.units[RIVAL].sheet.size
        factor = 1 + sum(term.value for term in damage.terms if term.code == "size_factor") // hero.strength
        why = f"1, plus {gap} for being larger" if gap > 0 else "it is no larger than its target"
        if battle.plays(HouseRule.SIZE_DIFFERENCE):
            why = "the gap in Size, by the house rule"
        rule = f"Melee damage is Strength × a Size factor, + 1d6. The factor is {factor}: {why}."
        lines = [(rule, f"{hero.strength} × {factor}")]
    if battle.actor.wounds and battle.plays(HouseRule.WOUNDS_ON_DAMAGE):
        lines.append(("By the house rule, the wound's penalty counts.", number(-WOUND_PENALTY)))
    elif battle.actor.wounds:
        lines.append(("A wound doesn't lessen damage.", ""))
    terms = "".join(f" {signed(t.value)[0]} {abs(t.value)} ({term_name(t)})" for t in damage.terms)
    subtotal, plain = rolled + total(damage.terms), damage.amount(rolled, critical=False)
    floor = " Damage is never below 0." * (subtotal < 0)
    lines.append((f"{rolled} on the die{terms} = {number(subtotal)}.{floor}", plain))
    if critical:
        doubled = damage.amount(rolled, critical=True)
        lines.append((f"A natural 1 is a critical hit, which doubles the whole total: {doubled}.", doubled))
    elif under:
        lines.append((f"Only a natural 1 is critical, so it stays {plain}.", plain))
    return [WorkedStep(text, between(battle, _BESIDE, theirs=figure)) for text, figure in lines]


def after_two_hits(setup: DrillSetup) -> Drill | None:
    enemy = setup.enemy(setup.rival, _BESIDE, endurance=setup.random.randint(2, 4))
    battle = setup.position(setup.board(8, 5), setup.hero(_START), enemy)
    book, unit, whole = rulebook(battle), battle.units[RIVAL], enemy.sheet.max_hp
    first, second = setup.random.randint(3, whole + 4), setup.random.randint(3, 2 * whole)
    new_round = setup.one_in(2)
    refills = new_round and book.refills
    once = book.struck(unit, first)
    rested = replace(once, hp=whole) if refills else once
    after = book.struck(rested, second)
    working = [(_CARRIED, unit), (f"The first hit: {_tiers_crossed(unit, first)}", once)]
    if refills:
        working.append((f"A new round refills HP to {whole}, but heals no wound.", rested))
    elif new_round:
        working.append(("By the house rule, a new round refills nothing.", rested))
    working.append((f"The second hit: {_tiers_crossed(rested, second)}", after))

    def misplayed(slip: Mistake) -> tuple[int, int]:
        hit = _mishit(unit, first, slip)
        return _health(_mishit(replace(hit, hp=whole) if refills else hit, second, slip))

    slips = {slip: misplayed(slip) for slip in (Mistake.LEFTOVER_LOST, Mistake.ZERO_STANDS)}
    if refills:
        slips[Mistake.NO_REFILL] = _health(book.struck(once, second))
        slips[Mistake.WOUNDS_HEALED] = _health(book.struck(unit, second))
    elif new_round:
        slips[Mistake.NO_HOUSE_RULE] = _health(book.struck(replace(once, hp=whole), second))
    tier, left = _health(after)
    spares = [(other, left or -whole) for other in range(len(WOUND_TIERS))]
    when = "in the next round" if new_round else "in the same round"
    return setup.ask_choice(
        "two-hits",
        battle,
        f"{setup.rival} takes {first} damage, and then {second} {when}. How does that leave it?",
        [_health_fact(unit), *house_facts(battle, HouseRule.LASTING_DAMAGE)],
        answer=(tier, left),
        working=[WorkedStep(text, _health_label(state)) for text, state in working],
        slips=slips,
        spares=[*spares, _OUT],
        words=_health_words,
    )


def taken_out(setup: DrillSetup) -> Drill | None:
    random, amount = setup.random, setup.random.randint(8, 18)
    letters = lettered(Square(x, random.choice((1, 3))) for x in (2, 4, 6, 8))
    enemies = []
    for square, letter in letters.items():
        enemy = setup.enemy(letter, square, endurance=random.randint(2, 4))
        enemies.append(replace(enemy, wounds=random.randint(0, 2), hp=random.randint(1, enemy.sheet.max_hp)))
    battle = setup.position(setup.board(10, 5), setup.hero(Square(0, 2)), *enemies)

    def find(square: Square) -> Finding:
        unit = battle.occupants[square]
        after = rulebook(battle).struck(unit, amount)
        return Finding(after.hp == 0, _tiers_crossed(unit, amount), _health_label(after))

    slips = {
        slip: [unit.square for unit in enemies if _health(_mishit(unit, amount, slip)) == _OUT]
        for slip in (Mistake.LEFTOVER_LOST, Mistake.ZERO_STANDS)
    }
    return setup.ask_letters(
        "taken-out",
        battle,
        f"Which enemies would one hit of {amount} damage leave Incapacitated?",
        map(_health_fact, enemies),
        letters=letters,
        opening=[WorkedStep(f"The tiers are {', '.join(_TIERS)}. {_CARRIED}")],
        find=find,
        slips=slips | {Mistake.ONE_TIER: [unit.square for unit in enemies if unit.hp <= amount]},
    )


def _health(unit: Unit) -> tuple[int, int]:
    """The tier, and the HP below zero, so that worse sorts later."""
    return _OUT if unit.hp == 0 and unit.wounds >= len(WOUND_TIERS) - 1 else (unit.wounds, -unit.hp)


def _health_words(health: tuple[int, int]) -> str:
    tier = _TIERS[health[0]]
    return tier if health == _OUT else f"{tier}, {-health[1]} HP"


def _health_label(unit: Unit) -> BoardMarks:
    return BoardMarks(labels=((unit.square, _health_words(_health(unit))),))


def _health_fact(unit: Unit) -> str:
    return fact(unit, WOUND_TIERS[unit.wounds], f"{unit.hp} of {unit.sheet.max_hp} HP")


def _tiers_crossed(unit: Unit, amount: int) -> str:
    parts, tier, hp = list[str](), unit.wounds, unit.hp
    while amount >= hp and tier < _OUT[0]:
        parts.append(f"{hp} makes it {_TIERS[tier + 1]}")
        amount, tier, hp = amount - hp, tier + 1, unit.sheet.max_hp
    if tier < _OUT[0]:
        taken = f"the other {amount} leaves it" if parts else f"{amount} leaves it {_TIERS[tier]},"
        left = f"{taken} on {hp - amount} HP"
        parts.append(left if amount else f"it fills up to {hp} HP")
    return f"{', then '.join(parts)}."


def _mishit(unit: Unit, amount: int, slip: Mistake) -> Unit:
    """A unit after damage, as a pupil with this slip would have it."""
    hp, wounds, last = unit.hp - amount, unit.wounds, len(WOUND_TIERS) - 1
    while hp < (slip is not Mistake.ZERO_STANDS) and wounds < last:
        hp, wounds = unit.sheet.max_hp + hp * (slip is not Mistake.LEFTOVER_LOST), wounds + 1
    return replace(unit, hp=max(0, hp), wounds=wounds)
