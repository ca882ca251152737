"""What a puzzle asks, its hint, its answer and its verdicts, in words."""

from fractions import Fraction

from msgspec.structs import replace

from game.learn.puzzles.attempt import Finding, Verdict
from game.learn.puzzles.puzzle import Puzzle, PuzzleKind
from game.model.battle import Battle
from game.rules import engine
from game.rules.actions import Attack, Command, Drive, EndTurn, PullStunt, Skate, Transform
from game.rules.plans import Plan
from game.text.commands import order_title
from game.text.words import listed, percent, plural, signed

TITLES = {
    PuzzleKind.EXIT: "Reach the exit",
    PuzzleKind.CORNER: "Take the corner",
    PuzzleKind.TAKEDOWN: "Find the takedown",
    PuzzleKind.TRANSFORM: "Win by transforming",
    PuzzleKind.OWN: "Your turning point",
}


def task(puzzle: Puzzle) -> str:
    battle = puzzle.battle
    name, time = battle.actor.name, "this turn" if puzzle.turns == 1 else "in two turns"
    if puzzle.kind is PuzzleKind.OWN:
        return f"{battle.title}, round {battle.round}. Find a better turn for {name} than the one you played."
    if puzzle.target is not None:
        return f"Give {name} the best chance of taking out {battle.units[puzzle.target].name} {time}."
    if puzzle.chance < 1:
        return f"Give {name} the best chance of reaching the exit {time}."
    return f"Get {name} to the exit {time}."


def conditions(puzzle: Puzzle) -> str:
    if puzzle.kind is PuzzleKind.OWN:
        return "It is judged when the turn ends."
    stunts = "no stunts" if engine.forbids(puzzle.battle, PullStunt.id) else "stunts allowed"
    allowed = f"Moves only, {stunts}" if puzzle.is_trip else "Moves and attacks only"
    return f"{allowed}. Nobody else takes a turn."


def hint(puzzle: Puzzle) -> str:
    """Half of the answer: the first order but not where it goes, or the last but not how it is set up."""
    line = [step for step in puzzle.line(puzzle.answer) if not isinstance(step[1], EndTurn)]
    if not line:
        return "Sometimes it is best to do nothing."
    if puzzle.target is not None:
        return f"The best chance is {_percent(puzzle.chance)}. It ends with: {_title(*line[-1])}."
    return f"Begin with: {_title(*line[0])}."


def steps(puzzle: Puzzle, commands: tuple[Command, ...]) -> list[str]:
    """The end of the last turn goes without saying."""
    line = puzzle.line(commands)
    return [_step(*step) for step in (line[:-1] if line[1:] and line[-1][1] == EndTurn() else line)]


def moral(puzzle: Puzzle) -> str:
    """Why the answer is the answer."""
    if puzzle.kind is PuzzleKind.OWN:
        return f"{puzzle.why} You played: {'; '.join(steps(puzzle, puzzle.played))}.".strip()
    if puzzle.margin == puzzle.chance == 1:
        return "It can't fail."
    rest = _percent(puzzle.chance - puzzle.margin)
    return f"Its chance is {_percent(puzzle.chance)}. Any play that falls short of that has {rest} at best."


def verdict_text(puzzle: Puzzle, verdict: Verdict) -> str:
    chance, best = _percent(verdict.chance), _percent(puzzle.chance)
    match verdict.finding:
        case Finding.SOLVED if puzzle.kind is PuzzleKind.OWN:
            return f"That is the better move. {puzzle.why}".strip()
        case Finding.SOLVED:
            return "Solved!" if puzzle.chance == 1 else f"Solved! No play beats its {best}."
        case Finding.UNLUCKY:
            return f"Solved! The dice were unkind, but no play beats its {best}."
        case Finding.REPEATED:
            return "That is what you played in the battle. There is something better."
        case Finding.DIFFERENT:
            return "That is not the move that the review found, though it may be as good."
    if not verdict.chance:
        return "After that it can't be done."
    return f"That play has a chance of {chance} at best, whatever the dice showed. There is a better one."


def _percent(chance: float) -> str:
    return percent(Fraction(round(chance, 6)))


def _title(battle: Battle, command: Command, plan: Plan) -> str:
    """A change of form at speed is named for its form here, and not for its risk."""
    return order_title(battle, command, replace(plan, risk=None))


def _step(battle: Battle, command: Command, plan: Plan) -> str:
    details = ["at speed"] if isinstance(command, Transform) and plan.risk else []
    if (route := plan.route) and route.steps:
        details.append(plural(route.length, "square"))
        if route.sprint and isinstance(command, Skate):
            details.append("as a sprint")
        if route.angle and isinstance(command, Drive | PullStunt):
            details.append(
                f"turning after step {route.turn_after}" if route.turn_after else "turning at once"
            )
    if isinstance(command, Attack):
        cards = (
            card for strike in plan.strikes if not strike.splash for card in (strike.weapon, strike.rider)
        )
        details.append(f"with {listed(card.name for card in cards if card)}")
    if command.trade:
        details.append(f"trade {signed(command.trade)}")
    return ", ".join((_title(battle, command, plan), *details))
