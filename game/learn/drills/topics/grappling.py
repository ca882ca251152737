"""Who can be grabbed, and what it takes to pin or to break out."""

from msgspec.structs import replace

from game.learn.drills.drill import BoardMarks, Drill, WorkedStep
from game.learn.drills.mistakes import Mistake
from game.learn.drills.setup import HERO, RIVAL, DrillSetup, Finding, lettered
from game.learn.drills.topics.rolling import without_terms
from game.learn.drills.wording import between, fact, modifiers_in_words, situation, stats_of
from game.model.checks import Check, Term, total
from game.model.geometry import Square
from game.model.sheet import Form, civilian
from game.model.unit import NEUTRAL, Category, Unit
from game.rules import engine
from game.rules.actions import Grab
from game.rules.checks import judge, totals
from game.rules.combat.grappling import grapple_check
from game.rules.refusal import Refusal
from game.rules.rulebooks import rulebook
from game.text.arithmetic import named
from game.text.refusals import explain

_CENTRE = Square(4, 3)
_WHO = "A grab needs an adjacent target. It can't be a prop, a moving vehicle, or two Sizes larger."


def grab_targets(setup: DrillSetup) -> Drill | None:
    random, hero = setup.random, setup.hero(_CENTRE, size=setup.random.randint(2, 3))
    beside = [square for square in _CENTRE.within(1) if square != _CENTRE]
    beyond = [square for square in _CENTRE.within(2) if _CENTRE.distance(square) == 2]
    letters = lettered([*random.sample(beside, 3), random.choice(beyond)])
    others: list[Unit] = []
    for square, letter in letters.items():
        unit = setup.enemy(letter, square, size=hero.sheet.size + random.choice((-1, 0, 1, 1, 2)))
        if setup.one_in(4):
            unit = setup.as_vehicle(unit, 8, Category(random.randint(0, 2)))
        elif setup.one_in(6):
            crate = replace(civilian(Form("crate")), name=letter)
            unit = replace(unit, sheet=crate, side=NEUTRAL, hp=crate.max_hp)
        others.append(unit)
    battle = setup.position(setup.board(9, 7), hero, *others)
    planned = {at: engine.plan(battle, Grab(battle.occupants[at].id)) for at in letters}
    refusals = {at: plan for at, plan in planned.items() if isinstance(plan, Refusal)}

    def find(square: Square) -> Finding:
        if square in refusals:
            return Finding(False, f"no. {explain(refusals[square]).text}")
        size = battle.occupants[square].sheet.size
        return Finding(True, f"adjacent, and Size {size} is not too large. Yes.")

    def allowing(*codes: str) -> list[Square]:
        return [at for at in letters if at not in refusals or refusals[at].code in codes]

    return setup.ask_letters(
        "targets",
        battle,
        f"Which of these can {setup.name} try to grab without moving?",
        [
            fact(unit, *stats_of(unit, "size"), *situation(battle, unit), *["a crate"] * unit.is_prop)
            for unit in battle.units.values()
        ],
        letters=letters,
        opening=[WorkedStep(_WHO, BoardMarks(lit=frozenset(beside)))],
        find=find,
        slips={
            Mistake.GRABBED_GIANT: allowing("grapple.too_large"),
            Mistake.SPARED_LARGER: [
                at for at in allowing() if battle.occupants[at].sheet.size <= hero.sheet.size
            ],
            Mistake.GRABBED_MACHINE: allowing("grapple.prop", "grapple.moving_vehicle"),
            Mistake.NO_DIAGONAL_REACH: [at for at in allowing() if not _CENTRE.heading_to(at).diagonal],
            Mistake.LONG_ARM: allowing("reach.melee"),
        },
    )


def roll_needed(setup: DrillSetup) -> Drill | None:
    random, escaping, size = setup.random, setup.one_in(2), setup.random.randint(2, 3)
    hero = setup.hero(Square(3, 2), strength=random.randint(2, 6), speed=random.randint(2, 8), size=size)
    enemy = setup.enemy(
        setup.rival,
        Square(4, 2),
        strength=random.randint(2, 6),
        speed=random.randint(2, 8),
        size=size + random.randint(-1, 1),
    )
    battle = setup.position(setup.board(8, 5), hero, enemy)
    battle = battle.with_unit(HERO, held_by=RIVAL) if escaping else battle.with_unit(RIVAL, held_by=HERO)
    check = grapple_check(battle, battle.actor, battle.units[RIVAL], breaking_out=escaping)
    faces, force = sorted(totals(check.dice)), rulebook(battle).shown_stats[0]
    rolled = random.choice(faces[1:-1])

    def lowest(wrong: Check) -> int:
        return next((face for face in faces if judge(wrong, face, rolled).succeeded), faces[-1])

    answer = lowest(check)
    if answer in (faces[0], faces[-1]):
        return None
    forced = (Term(force, (hero if escaping else enemy).sheet.stat(force)),)
    ours, theirs = total(check.stats) + total(check.modifiers), total(check.against) + rolled
    working = [
        f"The holder uses {force.capitalize()}. The held unit uses the higher of that and Speed.",
        f"{setup.rival} has {named(check.against)} + {rolled} = {theirs}.",
        f"{setup.name} has {named(check.stats)}, with {modifiers_in_words(check.modifiers)}: {ours}.",
        f"The held unit wins a tie, so {setup.name} needs a total of {ours + answer}: a roll of {answer}.",
    ]
    aim = f"{setup.rival} holds {setup.name}" if escaping else f"{setup.name} holds {setup.rival}"
    return setup.ask_choice(
        "break-out" if escaping else "pin",
        battle,
        f"{aim}. What is the lowest {check.dice} roll with which {setup.name} "
        f"{'breaks out' if escaping else 'pins it'}?",
        [
            fact(hero, *stats_of(hero, force, "speed", "size")),
            fact(enemy, *stats_of(enemy, force, "speed", "size"), f"rolls {rolled}"),
        ],
        answer=answer,
        working=[
            WorkedStep(text, between(battle, enemy.square, *figures))
            for text, figures in zip(
                working, ((), ("", theirs), (ours, theirs), (f"{ours} + {answer}", theirs)), strict=True
            )
        ],
        slips={
            Mistake.TIE_TO_ATTACKER: lowest(replace(check, wins_ties=not escaping)),
            Mistake.NO_SIZE: lowest(without_terms(check, "larger")),
            Mistake.WEAKER_STAT: lowest(
                replace(check, stats=forced) if escaping else replace(check, against=forced)
            ),
        },
        spares=[face for face in faces if abs(face - answer) <= 3],
    )
