"""What each side is fighting for, and how it came out."""

from game.model.battle import Battle, Ending, Objective, Side
from game.rules import victory
from game.text.words import listed, percent, plural


def objective_text(battle: Battle, side: int) -> str:
    own = battle.sides[side]
    rivals = listed(other.name for other in _rivals(battle, own))
    match own.objective:
        case Objective.ELIMINATE:
            return f"Take out {rivals}"
        case Objective.HOLD:
            return f"Take out {rivals}, or hold the zone as round {battle.options.rounds} ends"
        case Objective.ESCAPE if own.prize is not None and own.prize in battle.units:
            return f"Get {battle.units[own.prize].name} to your exit"
        case Objective.HACK:
            return f"Hack {listed(battle.units[t.unit].name for t in battle.terminals if t.goal)}"
        case Objective.ESCAPE:
            return f"Get {plural(own.escapes, 'unit')} to the exit"
        case Objective.INTERCEPT:
            return f"Stop {rivals} reaching the exit"
        case Objective.SURVIVE if any(rival.objective is Objective.HACK for rival in _rivals(battle, own)):
            return f"Keep {rivals} from the terminal to the end of round {battle.options.rounds}"
        case Objective.SURVIVE:
            return f"Survive to the end of round {battle.options.rounds}"


def progress_text(battle: Battle, side: int) -> str:
    """How the objective stands, where there is something to count."""
    own = battle.sides[side]
    if own.objective is Objective.HOLD:
        counts = victory.holders(battle, own)
        held = counts.pop(own.team, 0)
        return f"In the zone: {held} against {max(counts.values(), default=0)}"
    for runner in battle.sides.values():
        if runner.objective is Objective.ESCAPE and runner.escapes > 1:
            escaped, spare = victory.escaped(battle, runner), victory.to_spare(battle, runner)
            chasing = own.objective is Objective.INTERCEPT and spare >= 0 and not battle.partial
            return f"Escaped: {escaped} of {runner.escapes}" + f". Still to take out: {spare + 1}" * chasing
    return ""


def result_title(battle: Battle) -> str:
    winners = _winners(battle)
    if not winners:
        return "Draw"
    return f"{listed(side.name for side in winners)} {'wins' if len(winners) == 1 else 'win'}"


def result_text(battle: Battle) -> str:
    assert battle.result is not None
    winners, limit = _winners(battle), f"The {plural(battle.options.rounds, 'round')} ran out"
    beaten = [side for side in battle.sides.values() if side not in winners]
    match battle.result.ending:
        case Ending.LAST_STANDING:
            return f"{listed(side.name for side in beaten)} had nobody left in round {battle.round}."
        case Ending.ESCAPED:
            return f"They reached the exit in round {battle.round}."
        case Ending.HACKED:
            return f"They completed the hack in round {battle.round}."
        case Ending.STOPPED:
            return f"{_why_stopped(battle, beaten)} in round {battle.round}."
        case Ending.OBJECTIVE:
            held = any(side.objective is Objective.HOLD for side in winners)
            return f"{limit} with {'the zone in their hands' if held else 'their objective met'}."
        case Ending.HEALTH:
            share = percent(victory.health_share(battle, winners[0].team))
            return f"{limit}, and they had the larger share of their health left: {share}."
        case Ending.LEVEL:
            return f"{limit}, with nothing between the sides in objective or in health."


def _why_stopped(battle: Battle, beaten: list[Side]) -> str:
    lost = [side.prize for side in beaten if side.prize is not None and not battle.units[side.prize].fighting]
    if lost:
        return f"{listed(battle.units[prize].name for prize in lost)} fell short of the exit"
    return f"{listed(side.name for side in beaten)} had too few left to win"


def _winners(battle: Battle) -> list[Side]:
    return [battle.sides[number] for number in battle.result.winners] if battle.result else []


def _rivals(battle: Battle, side: Side) -> list[Side]:
    return [other for other in battle.sides.values() if other.team != side.team]
