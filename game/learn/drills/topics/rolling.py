"""The odds of a hit, and contests."""

from collections.abc import Callable
from fractions import Fraction

from msgspec.structs import replace

from game.learn.drills.drill import Asks, Drill, WorkedStep
from game.learn.drills.mistakes import Mistake
from game.learn.drills.setup import RIVAL, DrillSetup, Finding, lettered
from game.learn.drills.wording import between, fact, modifiers_in_words, situation, stats_of
from game.model.battle import Battle
from game.model.board import Terrain
from game.model.card import FORMED_MELEE, FORMED_RANGED, Card
from game.model.checks import NO_DICE, Check, Method, Term, total
from game.model.geometry import Square
from game.model.unit import Category, Mode, Unit
from game.rules.checks import chance, judge, totals
from game.rules.combat.strikes import aim
from game.rules.rulebooks import rulebook
from game.text.arithmetic import named, rule_of
from game.text.words import number, percent, signed

_CENTRE = Square(4, 3)
_VERBS = {FORMED_MELEE: "strikes", FORMED_RANGED: "shoots"}


def chance_to_hit(setup: DrillSetup) -> Drill | None:
    battle, weapon = _attack(setup, setup.rival, moving=True)
    check = _check(battle, battle.units[RIVAL], weapon)
    facts, under = _facts(battle, weapon), check.method is Method.UNDER
    if not under:
        rolled = setup.random.randint(4, 10)
        facts.append(f"{setup.rival} has rolled {rolled}.")
        check = replace(check, against=(*check.against, Term("card", rolled, "roll")), against_dice=NO_DICE)
    ways = sum(totals(check.dice).values())

    def hits(wrong: Check) -> int:
        return int(chance(wrong) * ways)

    answer = hits(check)
    if answer in (0, ways):
        return None
    slips = {
        Mistake.EQUAL_HITS if under else Mistake.TIE_TO_ATTACKER: hits(_shifted(check, 1)),
        Mistake.MODIFIERS_REVERSED: hits(_reversed(check)),
        Mistake.NO_MODIFIERS: hits(replace(check, modifiers=())),
    }
    if under:
        slips[Mistake.NO_NATURALS] = max(0, min(ways, total(check.stats) + total(check.modifiers) - 1))
    drill = setup.ask_choice(
        "chance",
        battle,
        f"{setup.name} {_VERBS[weapon]} {setup.rival}. What is the chance of a hit?",
        facts,
        answer=answer,
        working=_odds_working(battle, check, answer, ways),
        slips=slips,
        spares=[hits(_shifted(check, by)) for by in (-2, -1, 1, 2)] if not under else range(1, ways),
        words=lambda count: f"{count} in {ways}",
    )
    return drill and replace(drill, rule=rule_of(check))


def easiest_target(setup: DrillSetup) -> Drill | None:
    battle, weapon = _attack(setup, *"ABC", moving=True)
    checks = {unit.square: _check(battle, unit, weapon) for unit in battle.enemies(battle.actor)}

    def best(change: Callable[[Check], Check]) -> list[Square]:
        chances = {square: chance(change(check)) for square, check in checks.items()}
        return [square for square in chances if chances[square] == max(chances.values())]

    def find(square: Square) -> Finding:
        check = checks[square]
        against = f", against {named(check.against)}" if check.against else ""
        reason = f"{modifiers_in_words(check.modifiers)}{against}. That hits {percent(chance(check))}."
        marks = between(battle, square, theirs=percent(chance(check)))
        return Finding(square in best(lambda check: check), reason, marks)

    first = next(iter(checks.values()))
    stats = named(first.stats)
    drill = setup.ask_letters(
        "easiest",
        battle,
        f"{setup.name} {_VERBS[weapon]}. Which enemy is the easiest to hit?",
        _facts(battle, weapon),
        letters=lettered(checks),
        opening=[WorkedStep(f"The roll uses {stats} each time. A bonus helps it, and a penalty hurts it.")],
        find=find,
        slips={
            Mistake.NO_MODIFIERS: best(lambda check: replace(check, modifiers=())),
            Mistake.MODIFIERS_REVERSED: best(_reversed),
        },
        asks=Asks.SQUARE,
    )
    return drill and replace(drill, rule=rule_of(first))


def contest(setup: DrillSetup) -> Drill | None:
    battle, weapon = _attack(setup, *"ABC", moving=False)
    enemies, own = battle.enemies(battle.actor), setup.random.randint(4, 10)
    checks = {unit.square: _check(battle, unit, weapon) for unit in enemies}
    # Each roll is near the one that would tie, so that a small slip shows.
    rolls = {at: own + _lead(check) + setup.random.randint(-2, 1) for at, check in checks.items()}
    if not all(2 <= rolled <= 12 for rolled in rolls.values()):
        return None

    def hit(change: Callable[[Check], Check]) -> list[Square]:
        return [at for at, check in checks.items() if judge(change(check), own, rolls[at]).succeeded]

    def find(square: Square) -> Finding:
        check, fits = checks[square], square in hit(lambda check: check)
        ours, theirs = own + total(check.stats) + total(check.modifiers), rolls[square] + total(check.against)
        changed = f", with {modifiers_in_words(check.modifiers)}," if check.modifiers else ""
        verdict = "A hit" if fits else "A tie goes to the defender" if ours == theirs else "A miss"
        reason = f"{named(check.against)} + {rolls[square]} = {theirs}. {setup.name}{changed} has {ours}."
        return Finding(fits, f"{reason} {verdict}.", between(battle, square, ours, theirs))

    stats = next(iter(checks.values())).stats
    rule = (
        "In melee each uses the higher of Strength and Speed"
        if weapon is FORMED_MELEE
        else ("A shot is Firepower + Skill against Speed + Skill, and the smaller adds the gap in Size")
    )
    rolled = (own, *rolls.values())
    slips = {
        Mistake.TIE_TO_ATTACKER: hit(lambda check: _shifted(check, 1)),
        Mistake.NO_SIZE: hit(lambda check: without_terms(check, "smaller")),
        Mistake.NO_WOUND_PENALTY: hit(lambda check: without_terms(check, "wounded")),
    }
    if weapon is FORMED_MELEE:
        slips[Mistake.WEAKER_STAT] = [
            unit.square
            for unit in enemies
            if judge(
                replace(checks[unit.square], against=(Term("strength", unit.sheet.strength),)),
                own,
                rolls[unit.square],
            ).succeeded
        ]
    return setup.ask_letters(
        "hits",
        battle,
        f"{setup.name} {_VERBS[weapon]}, and the 2d6 fall as listed. Which enemies would that hit?",
        [f"{line}, rolls {roll}" for line, roll in zip(_facts(battle, weapon), rolled, strict=True)],
        letters=lettered(checks),
        opening=[
            WorkedStep(f"{rule}. {setup.name} starts from {named(stats)} + {own} = {total(stats) + own}.")
        ],
        find=find,
        slips=slips,
    )


def without_terms(check: Check, ending: str) -> Check:
    """With neither side's modifier of this kind."""
    return replace(check, modifiers=tuple(t for t in check.modifiers if not t.code.endswith(ending)))


def _attack(setup: DrillSetup, *names: str, moving: bool) -> tuple[Battle, Card]:
    """Enemies within reach of the hero. With `moving`, there is also speed, cover and rallying."""
    random, board = setup.random, setup.board(9, 7)
    weapon = FORMED_MELEE if setup.one_in(3) else FORMED_RANGED
    distance = 1 if weapon is FORMED_MELEE else 2
    ring = [square for square in _CENTRE.within(distance) if _CENTRE.distance(square) == distance]

    def stats() -> dict[str, int]:
        drawn = {name: random.randint(2, 6) for name in ("strength", "speed", "firepower", "skill")}
        return drawn | {"size": random.choice((2, 3, 3, 4))}

    units = [setup.hero(_CENTRE, **stats())]
    units += [
        setup.enemy(n, at, **stats())
        for n, at in zip(names, sorted(random.sample(ring, len(names))), strict=True)
    ]
    wounds = rulebook(setup.position(board, units[0])).tiers > 1
    for index, unit in enumerate(units):
        if moving and setup.one_in(3):
            unit = replace(unit, mode=Mode.SKATING, rolling=True)
        elif moving and index and setup.one_in(4):
            unit = replace(unit, mode=Mode.VEHICLE, category=Category(random.randint(1, 3)))
        if moving and index and setup.one_in(3):
            board = board.with_terrain([unit.square], Terrain.COVER)
        rallied = moving and not index and setup.one_in(3)
        units[index] = replace(unit, rallied=rallied, wounds=int(wounds and setup.one_in(5)))
    return setup.position(board, *units), weapon


def _check(battle: Battle, target: Unit, weapon: Card) -> Check:
    check = aim(battle, target, weapon).check
    assert check is not None
    return check


def _facts(battle: Battle, weapon: Card) -> list[str]:
    """A line for each unit, the hero first."""
    own: tuple[str, ...]
    other: tuple[str, ...]
    if _check(battle, battle.units[RIVAL], weapon).method is Method.UNDER:
        own, other = ("power", "technique"), ()
    elif weapon is FORMED_MELEE:
        own = other = ("strength", "speed")
    else:
        own, other = ("firepower", "skill", "size"), ("speed", "skill", "size")
    return [
        fact(
            unit,
            *[*stats_of(unit, *(own if unit is battle.actor else other)), *situation(battle, unit)]
            or ["on foot"],
        )
        for unit in battle.units.values()
    ]


def _lead(check: Check) -> int:
    return total(check.stats) + total(check.modifiers) - total(check.against)


def _shifted(check: Check, by: int) -> Check:
    return replace(check, modifiers=(*check.modifiers, Term("trade", by)))


def _reversed(check: Check) -> Check:
    return _shifted(check, -2 * total(check.modifiers))


def _odds_working(battle: Battle, check: Check, hits: int, ways: int) -> list[WorkedStep]:
    bonus, changes = total(check.modifiers), f"There is {modifiers_in_words(check.modifiers)}."
    faces = [rolled for rolled in totals(check.dice) if judge(check, rolled).succeeded]
    span = f"{min(faces)} to {max(faces)}" if len(faces) > 1 else f"only {faces[0]}"
    share, stat = f"{hits} in {ways}", total(check.stats)
    closing = f"{share}, or {percent(Fraction(hits, ways))}"

    def step(text: str, own: object = "", theirs: object = "") -> WorkedStep:
        return WorkedStep(text, between(battle, battle.units[RIVAL].square, own, theirs))

    if check.method is not Method.UNDER:
        ours, theirs = number(stat + bonus), total(check.against)
        counts = " + ".join(str(totals(check.dice)[face]) for face in faces)
        return [
            step(f"The defender has {named(check.against)} = {theirs}.", theirs=theirs),
            step(f"The attacker has {named(check.stats)}. {changes} That is {ours} so far.", ours, theirs),
            step(f"A tie goes to the defender, so the 2d6 must show {span}.", span, theirs),
            step(f"Two dice can do that in {counts} ways: {closing}.", share),
        ]
    if bonus:
        how = "a bonus comes off" if bonus > 0 else "a penalty is added to"
        changes += f" A low roll is wanted, so {how} the die."
    die = f"d8{signed(-bonus) if bonus else ''}"
    natural = " A 1 always hits, and an 8 always misses." * (_lead(check) - 1 != hits)
    return [
        step(f"The d8 must come out under {named(check.stats)}. Equal is a miss.", f"under {stat}"),
        step(changes, die),
        step(f"{die} under {stat} hits on {span}.{natural}", span),
        step(f"That is {closing}.", share),
    ]
