"""Answers a drill from the codex's words alone, by trying everything.

It reads only what a pupil is shown: the ground, where the figures stand, the question and the facts' text.
It imports nothing of the game's, and shares no arithmetic with it.
"""

import math
import re
from fractions import Fraction
from itertools import product

COMPASS = {
    "north": (0, -1),
    "north-east": (1, -1),
    "east": (1, 0),
    "south-east": (1, 1),
    "south": (0, 1),
    "south-west": (-1, 1),
    "west": (-1, 0),
    "north-west": (-1, -1),
}
WAYS = list(COMPASS.values())
CATEGORIES = ["Stationary", "Alley", "Street", "Highway", "All Out"]
TIERS = ["Unhurt", "Wounded", "Critical", "Incapacitated"]
TWO_DICE = [one + other for one, other in product(range(1, 7), repeat=2)]


class Figure:
    def __init__(self, name, square, said):
        self.name, self.square, self.said = name, square, said
        self.category = next((n for n, word in enumerate(CATEGORIES) if f"at {word} speed" in said), 0)
        self.penalty = 3 if "Wounded" in said else 0

    def __getitem__(self, word):
        return int(re.search(rf"{word} (\d+)", self.said)[1])

    @property
    def heading(self):
        return COMPASS[re.search(r"(?:heading|rolling) ([a-z-]+)", self.said)[1]]


class Shown:
    def __init__(self, drill):
        self.rows, self.question, self.facts = (
            drill.battle.board.rows,
            drill.question,
            " | ".join(drill.facts),
        )
        self.letters, self.line = [tuple(at) for at in drill.letters], [tuple(at) for at in drill.marks.path]
        self.d8, self.chase = drill.battle.options.book == "d8", "chase scale" in self.facts
        said = dict(line.split(": ", 1) for line in drill.facts if ": " in line)
        units = drill.battle.units.values()
        self.hero, *self.others = (Figure(u.name, tuple(u.square), said.get(u.name, "")) for u in units)
        self.squares = list(product(range(len(self.rows[0])), range(len(self.rows))))

    def house(self, title):
        return f"House rule: {title}" in self.facts

    def number(self, pattern):
        return int(re.search(pattern, f"{self.question} {self.facts}")[1])

    def ground(self, square):
        return self.rows[square[1]][square[0]] if square in self.squares else "#"

    def scaled(self, squares):
        return math.ceil(squares / 3) if self.chase else squares

    def step(self, here, way, diagonals):
        """The square entered, its cost, and whether anything bars it."""
        there = (here[0] + way[0], here[1] + way[1])
        cost = 2 if all(way) and diagonals % 2 else 1
        barred = any(self.ground(at) in "#O" for at in (there, (there[0], here[1]), (here[0], there[1])))
        return there, cost * (2 if self.ground(there) in "~+" else 1), barred

    def follow(self, ways, allowance):
        """Each square that it comes to with what it has spent, and whether it crashed."""
        here, spent, diagonals, passed = self.hero.square, 0, 0, []
        for way in ways:
            there, cost, barred = self.step(here, way, diagonals)
            if spent + cost > allowance:
                break
            if barred:
                return passed, True
            here, spent, diagonals = there, spent + cost, diagonals + all(way)
            passed.append((here, spent))
        return passed, False

    def sees(self, start, end):
        """By the point half a fine step past every place where the line could cross a grid line."""
        across, down = end[0] - start[0], end[1] - start[1]
        count, before = 2 * max(1, abs(across)) * max(1, abs(down)), start
        for tick in range(count):
            part = Fraction(2 * tick + 1, 2 * count)
            here = (round(start[0] + across * part), round(start[1] + down * part))
            beside = ((here[0], before[1]), (before[0], here[1]))
            if self.ground(here) == "#" or all(self.ground(at) == "#" for at in beside):
                return False
            before = here
        return True


def distance(start, end):
    steps, diagonals, (x, y) = 0, 0, start
    while (x, y) != end:
        diagonal = x != end[0] and y != end[1]
        steps, diagonals = steps + 1 + (diagonal and diagonals % 2), diagonals + diagonal
        x, y = x + (end[0] > x) - (end[0] < x), y + (end[1] > y) - (end[1] < y)
    return steps


def route(shown):
    ways = [(b[0] - a[0], b[1] - a[1]) for a, b in zip(shown.line, shown.line[1:], strict=False)]
    return {shown.follow(ways, shown.hero["stride"])[0][-1][0]}


def walks(shown):
    states = fresh = {(shown.hero.square, 0, 0)}
    while fresh:
        stepped = set()
        for (here, spent, odd), way in product(fresh, WAYS):
            there, cost, barred = shown.step(here, way, odd)
            if not barred and spent + cost <= shown.hero["stride"]:
                stepped.add((there, spent + cost, odd ^ all(way)))
        states, fresh = states | stepped, stepped - states
    return {square for square, _, _ in states} & set(shown.letters)


def within(shown, reach):
    start = shown.hero.square
    return {at for at in shown.letters if distance(start, at) <= reach and shown.sees(start, at)}


def melee_squares(shown):
    target = shown.others[0].square
    return {
        at
        for at in shown.squares
        if distance(at, target) == 1 and shown.sees(at, target) and shown.ground(at) != "#"
    }


def shots(shown):
    reach = math.ceil(shown.hero["Technique"] / 2)
    return within(shown, shown.scaled(reach) if shown.house("Scaled ranges") else reach)


def courses(shown, allowance, eighths):
    """Every way with one turn of up to so many eighths of a circle."""
    ahead = shown.hero.heading
    for turn, after in product(range(-eighths, eighths + 1), range(allowance + 1)):
        yield (
            shown.follow([ahead] * after + [WAYS[(WAYS.index(ahead) + turn) % 8]] * 40, allowance),
            after,
            turn,
        )


def skates(shown):
    stride, carving = shown.hero["stride"], bool(shown.letters)
    ways = courses(shown, shown.scaled(2 * stride), carving * (1 if shown.chase else 2))
    ends = {at for (passed, _), _, _ in ways for at, spent in passed if spent >= shown.scaled(stride)}
    return ends & set(shown.letters) if carving else ends


def steers(shown):
    hero = shown.hero
    ways = courses(shown, shown.scaled(hero["Speed"] * hero.category), 2 if hero.category == 1 else 1)
    ends = {
        passed[-1][0] for (passed, _), after, turn in ways if passed and (not turn or len(passed) > after)
    }
    return ends & set(shown.letters)


def drives(shown):
    hero, words = shown.hero, shown.question
    shifts = [-1, 0, 1] if "may use" in words else [("speeds up" in words) - ("slows down" in words)]
    fars = [shown.scaled(hero["Speed"] * (hero.category + by)) for by in shifts if hero.category + by <= 4]
    return {shown.follow([hero.heading] * 40, far)[0][-1][0] for far in fars}


def sprints(shown):
    way = COMPASS[re.search(r"straight ([a-z-]+)", shown.question)[1]]
    return {shown.follow([way] * 40, shown.scaled(2 * shown.hero["stride"]))[0][-1][0]}


def hits(shown, target, own, theirs=0):
    hero, melee = shown.hero, "strikes" in shown.question
    rolling = ("rolling" in hero.said) + ("rolling" in target.said)
    bonus = ("rallied" in hero.said) - target.category
    bonus += rolling if melee else -rolling - ("in cover" in target.said)
    if shown.d8:
        return own == 1 or (own != 8 and own - bonus < hero["Power" if melee else "Technique"])
    if melee:
        ours, others = (max(each["Strength"], each["Speed"]) for each in (hero, target))
    else:
        ours = hero["Firepower"] + hero["Skill"] + max(0, target["Size"] - hero["Size"])
        others = target["Speed"] + target["Skill"] + max(0, hero["Size"] - target["Size"])
    return ours + own + bonus - hero.penalty > others + theirs - target.penalty


def chance(shown):
    rolls, theirs = (range(1, 9), 0) if shown.d8 else (TWO_DICE, shown.number(r"has rolled (\d+)"))
    return f"{sum(hits(shown, shown.others[0], own, theirs) for own in rolls)} in {len(rolls)}"


def easiest(shown):
    rolls = list(product(range(1, 9), [0]) if shown.d8 else product(TWO_DICE, repeat=2))
    ways = {other.square: sum(hits(shown, other, *roll) for roll in rolls) for other in shown.others}
    return {square for square in ways if ways[square] == max(ways.values())}


def contests(shown):
    return {each.square for each in shown.others if hits(shown, each, shown.hero["rolls"], each["rolls"])}


def damage(shown):
    hero, (target,) = shown.hero, shown.others
    amount = shown.number(r"damage die shows (\d+)")
    amount += 0 if "plain" in hero.said else shown.number(r"with \+(\d+)")
    amount -= 0 if "no armour" in target.said else target["armour"]
    if shown.d8:
        return str(max(0, amount) * (2 if shown.number(r"attack die shows (\d+)") == 1 else 1))
    gap = hero["Size"] - target["Size"]
    amount += hero["Strength"] * (abs(gap) if shown.house("Size difference") else max(1, 1 + gap))
    return str(max(0, amount - hero.penalty * shown.house("Wounds on damage")))


def wounded(figure, *blows):
    """A point at a time. A blow of None is a refill."""
    tier = next(number for number, word in enumerate(TIERS) if word in figure.said)
    hp, whole = map(int, re.search(r"(\d+) of (\d+) HP", figure.said).groups())
    for blow in blows:
        hp = whole if blow is None else hp
        for _ in range(blow or 0):
            tier, hp = (tier + 1, whole) if hp == 1 else (tier, hp - 1)
    return TIERS[-1] if tier >= 3 else f"{TIERS[tier]}, {hp} HP"


def two_hits(shown):
    refill = [None] * ("next round" in shown.question and not shown.house("Lasting damage"))
    return wounded(shown.others[0], shown.number(r"takes (\d+)"), *refill, shown.number(r"then (\d+)"))


def taken_out(shown):
    return {each.square for each in shown.others if wounded(each, shown.number(r"hit of (\d+)")) == TIERS[-1]}


def grabs(shown):
    able = (
        o
        for o in shown.others
        if not (o.category or "crate" in o.said or o["Size"] >= shown.hero["Size"] + 2)
    )
    return {other.square for other in able} & within(shown, 1)


def grapple_roll(shown):
    hero, (other,), force = shown.hero, shown.others, "Power" if shown.d8 else "Strength"
    holder, held = (hero, other) if shown.question.startswith(hero.name) else (other, hero)
    for own in range(1, 13):
        rolls = {hero: own, other: other["rolls"]}
        holding = holder[force] + rolls[holder] + max(0, holder["Size"] - held["Size"])
        struggling = max(held[force], held["Speed"]) + rolls[held] + max(0, held["Size"] - holder["Size"])
        if (holder if holding > struggling else held) is hero:
            return str(own)
    return "no roll"


def crash_damage(shown):
    faces = map(int, re.search(r"from the left: ([\d ]+)", shown.facts)[1].split())
    amount, (struck,) = sum(list(faces)[: 2 * shown.hero.category]), shown.others
    if shown.house("Full collisions"):
        return str(amount)
    roll = struck["rolls"]
    if shown.d8:
        dodges = roll == 1 or (roll < struck["Speed"] and (roll != 8 or shown.house("Eights only miss")))
    else:
        dodges = roll + struck["Speed"] > 10
    return str(max(0, amount - struck["Endurance"]) // (2 if dodges else 1))


SOLVERS = {
    "along the line": route,
    "walk to": walks,
    "strike in melee": lambda shown: within(shown, 1),
    "From which squares": melee_squares,
    "shoot without": shots,
    " see?": lambda shown: within(shown, 99),
    "no sprint": skates,
    "no stunt": steers,
    "drives straight on": drives,
    "sprints": sprints,
    "chance of a hit": chance,
    "easiest": easiest,
    "fall as listed": contests,
    "damage does it do": damage,
    "leave it?": two_hits,
    "Incapacitated": taken_out,
    "to grab": grabs,
    "lowest": grapple_roll,
    "crashes": crash_damage,
}


def solve(drill):
    """A set of (x, y), or the text of a choice."""
    (solver,) = (solver for words, solver in SOLVERS.items() if words in drill.question)
    return solver(Shown(drill))
