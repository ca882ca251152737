"""What every maker of drills starts from: random numbers, a position, and the three forms of answer."""

from collections.abc import Callable, Collection, Container, Iterable, Mapping, Sequence
from random import Random
from string import ascii_uppercase
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from game.learn.drills.drill import Asks, BoardMarks, Drill, Reply, WorkedStep
from game.learn.drills.mistakes import Mistake
from game.model.battle import Battle, HouseRule, Options, Side
from game.model.board import Board, Scale, Terrain
from game.model.geometry import Square
from game.model.sheet import Form, Sheet
from game.model.unit import NEUTRAL, Category, Mode, Unit
from game.text.words import listed

Value = TypeVar("Value", int, tuple[int, int])

HERO = 1  # the id and the side of the unit that is asked about
RIVAL = 2
_NAMES = ("Flint", "Anvil", "Kestrel", "Beacon", "Suture", "Wisp")
_RIVALS = ("Vex", "Grudge", "Shrike", "Cinder", "Slagjaw")
_FORMS = ("racer", "bike", "truck")
_CHOICES = 4


class Finding(NamedTuple):
    """Whether one lettered square is part of the answer, and why."""

    fits: bool
    reason: str
    marks: BoardMarks = BoardMarks()


def all_squares(board: Board) -> list[Square]:
    return [Square(x, y) for y in range(board.height) for x in range(board.width)]


def squares_of(board: Board, *kinds: Terrain) -> list[Square]:
    return [square for square in all_squares(board) if board.terrain(square) in kinds]


def lettered(squares: Iterable[Square]) -> dict[Square, str]:
    """From left to right."""
    return dict(zip(sorted(squares), ascii_uppercase, strict=False))


def without_house_rule(battle: Battle, *rules: HouseRule) -> Battle:
    return replace(battle, options=battle.options.switched(dict.fromkeys(rules, False)))


class DrillSetup:
    def __init__(self, topic: str, rule: str, seed: int, options: Options) -> None:
        self.topic, self.rule, self.seed, self.options = topic, rule, seed, options
        self.random = Random(f"{topic} {seed}")
        self.name, self.rival = self.random.choice(_NAMES), self.random.choice(_RIVALS)

    def one_in(self, times: int) -> bool:
        return self.random.randrange(times) == 0

    def board(self, width: int, height: int, scale: Scale = Scale.NORMAL) -> Board:
        return Board((Terrain.OPEN * width,) * height, scale)

    def scatter(self, board: Board, among: Iterable[Square], counts: Mapping[Terrain, int]) -> Board:
        free = [square for square in sorted(among) if board.contains(square)]
        self.random.shuffle(free)
        for terrain, count in counts.items():
            board, free = board.with_terrain(free[:count], terrain), free[count:]
        return board

    def hero(self, square: Square, **stats: Any) -> Unit:
        sheet = Sheet(self.name, form=Form(self.random.choice(_FORMS)), **stats)
        return Unit(HERO, sheet, HERO, square, sheet.max_hp)

    def enemy(self, name: str, square: Square, **stats: Any) -> Unit:
        sheet = Sheet(name, form=Form(self.random.choice(_FORMS)), **stats)
        return Unit(RIVAL, sheet, RIVAL, square, sheet.max_hp)

    def as_vehicle(self, unit: Unit, speed: int, category: Category) -> Unit:
        """Its stride is too short to raise its form's Speed."""
        sheet = replace(unit.sheet, speed=1, form=Form(unit.sheet.form.name, speed))
        return replace(unit, sheet=sheet, mode=Mode.VEHICLE, category=category)

    def position(self, board: Board, hero: Unit, *others: Unit) -> Battle:
        """The hero's turn. The others face it, and are numbered from `RIVAL` on."""
        units = {HERO: hero}
        for number, unit in enumerate(others, RIVAL):
            units[number] = replace(unit, id=number, heading=unit.square.heading_to(hero.square))
        sides = {side: Side(side, f"Side {side}", side) for side in (HERO, RIVAL)}
        order = tuple(unit.id for unit in units.values() if unit.side != NEUTRAL)
        return Battle("Drill", board, sides, units, self.options, order=order).as_turn_of(HERO)

    def telling_squares(
        self, pool: Collection[Square], right: Collection[Square], slips: Iterable[Collection[Square]]
    ) -> dict[Square, str]:
        """Five of the pool, lettered. As far as may be, each slip gets one of them wrong."""
        groups = [set(right).symmetric_difference(wrong) for wrong in slips]
        self.random.shuffle(groups)
        picked: list[Square] = []
        sides = [set(right), set(pool).difference(right)]
        for group in (*groups[: self.random.randint(2, 3)], *sides, *self.random.choices(sides, k=6)):
            if len(picked) < 5 and (left := sorted(group.intersection(pool).difference(picked))):
                picked.append(self.random.choice(left))
        return lettered(picked)

    def ask_letters(
        self,
        kind: str,
        battle: Battle,
        question: str,
        facts: Iterable[str],
        *,
        letters: Mapping[Square, str],
        opening: Iterable[WorkedStep],
        find: Callable[[Square], Finding],
        slips: Mapping[Mistake, Container[Square]],
        asks: Asks = Asks.SQUARES,
    ) -> Drill | None:
        """Which of the lettered squares fit. The working takes them one at a time."""
        findings = {square: find(square) for square in letters}
        answer = frozenset(square for square, found in findings.items() if found.fits)
        if len(answer) in (0, len(letters)) or (asks is Asks.SQUARE and len(answer) > 1):
            return None
        working = list(opening)
        for square, (fits, reason, marks) in findings.items():
            lit, crossed = ({square}, marks.crossed) if fits else ((), {square, *marks.crossed})
            judged = replace(marks, lit=frozenset(lit), crossed=frozenset(crossed))
            working.append(WorkedStep(f"{letters[square]}: {reason}", judged))
        words = listed(letters[square] for square in letters if square in answer)
        rest = frozenset(letters) - answer
        working.append(WorkedStep(f"So the answer is {words}.", BoardMarks(lit=answer, crossed=rest)))
        wrong = {slip: [square for square in letters if square in fit] for slip, fit in slips.items()}
        drill = self.ask_squares(kind, battle, question, facts, asks, answer, words, working, wrong)
        return drill and replace(drill, letters=letters)

    def ask_squares(
        self,
        kind: str,
        battle: Battle,
        question: str,
        facts: Iterable[str],
        asks: Asks,
        answer: Iterable[Square],
        answer_text: str,
        working: Iterable[WorkedStep],
        slips: Mapping[Mistake, Iterable[Square]],
    ) -> Drill | None:
        shown = {slip: frozenset(filter(battle.board.contains, wrong)) for slip, wrong in slips.items()}
        possible = {slip: wrong for slip, wrong in shown.items() if asks is Asks.SQUARES or len(wrong) == 1}
        return self._drill(
            kind, battle, question, facts, asks, frozenset(answer), answer_text, working, possible
        )

    def ask_choice(
        self,
        kind: str,
        battle: Battle,
        question: str,
        facts: Iterable[str],
        *,
        answer: Value,
        working: Iterable[WorkedStep],
        slips: Mapping[Mistake, Value],
        spares: Sequence[Value],
        words: Callable[[Value], str] = str,
    ) -> Drill | None:
        """The choices are the answer and what the slips give, made up to four with `spares`."""
        offered: list[Value] = [answer]
        offered += self.random.sample(list(slips.values()), len(slips))
        offered += self.random.sample(spares, len(spares))
        values: list[Value] = sorted(list(dict.fromkeys(offered))[:_CHOICES])
        wrong = {slip: words(value) for slip, value in slips.items() if value in values}
        text = words(answer)
        drill = self._drill(kind, battle, question, facts, Asks.CHOICE, text, text, working, wrong)
        return drill and replace(drill, choices=tuple(map(words, values)))

    def _drill(
        self,
        kind: str,
        battle: Battle,
        question: str,
        facts: Iterable[str],
        asks: Asks,
        answer: Reply,
        answer_text: str,
        working: Iterable[WorkedStep],
        slips: Mapping[Mistake, Reply],
    ) -> Drill | None:
        """None if every slip would get it right too, since it would test nothing."""
        if not (telling := {slip: wrong for slip, wrong in slips.items() if wrong != answer}):
            return None
        scale = ["The map is at chase scale: a square stands for three normal ones."] * (
            battle.board.scale is Scale.CHASE
        )
        return Drill(
            topic=self.topic,
            seed=self.seed,
            kind=kind,
            rule=self.rule,
            battle=battle,
            question=question,
            facts=(*facts, *scale),
            asks=asks,
            answer=answer,
            answer_text=answer_text,
            working=tuple(working),
            slips=telling,
        )
