"""What each side is fighting for, and how it came out."""

from game.model.battle import Battle, Ending, Objective, Side
from game.rules import victory
from game.rules.objectives import OBJECTIVES
from game.rules.objectives.base import Phrase, rivals
from game.text.codex import stock_codex
from game.text.words import filled, listed, percent, plural


def objective_text(battle: Battle, side: int) -> str:
    own = battle.sides[side]
    return _said(battle, own, OBJECTIVES[own.objective].goal(battle, own))


def briefing_for(battle: Battle, side: int) -> str:
    """A map's description speaks to its first side. A rival with another objective is told its own."""
    own, first = battle.sides[side], battle.sides[min(battle.sides)]
    if not (own.briefing or battle.briefing):
        return ""
    alike = own.team == first.team or own.objective is first.objective
    told = own.briefing or (battle.briefing if alike else f"{objective_text(battle, side)}.")
    return f"{told} {comebacks_text(battle)}".rstrip()


def comebacks_text(battle: Battle) -> str:
    """That units come back is known from the start. When and where is told a round ahead."""
    sides = {each.unit.side for each in battle.reinforcements if each.returns}
    names = [side.name for number, side in battle.sides.items() if number in sides]
    whose = "" if len(names) == len(battle.sides) else f" for {listed(names)}"
    return f"Lost units can come back{whose}, with a round's warning." if names else ""


def progress_text(battle: Battle, side: int) -> str:
    """How the objective stands. A side with nothing of its own to count is told how an escape does."""
    own = battle.sides[side]
    for each in (own, *(other for other in battle.sides.values() if other.exits)):
        if (phrase := OBJECTIVES[each.objective].progress(battle, each)) is not None:
            return _said(battle, each, phrase)
    return ""


def objective_rule(objective: Objective) -> str:
    """The id of the codex entry that explains it."""
    return stock_codex().objectives[objective][0]


def _lines(side: Side) -> dict[str, str]:
    return stock_codex().objectives[side.objective][1]


def _said(battle: Battle, side: Side, phrase: Phrase) -> str:
    names = tuple(other.name for other in rivals(battle, side))
    usual = {"rivals": names, "round": battle.round, "rounds": battle.options.rounds}
    return filled(_lines(side)[phrase.name], {**usual, **phrase.values})


def result_title(battle: Battle) -> str:
    winners = _winners(battle)
    if not winners:
        return "Draw"
    return f"{listed(side.name for side in winners)} {'wins' if len(winners) == 1 else 'win'}"


def result_text(battle: Battle) -> str:
    assert battle.result is not None
    winners, limit = _winners(battle), f"The {plural(battle.options.rounds, 'round')} ran out"
    if battle.round < battle.options.rounds:
        limit = f"Play was stopped in round {battle.round}"
    beaten = [side for side in battle.sides.values() if side not in winners]
    match battle.result.ending:
        case Ending.LAST_STANDING:
            return f"{listed(side.name for side in beaten)} had nobody left in round {battle.round}."
        case Ending.CONCEDED:
            return (
                f"The last of their rivals conceded in round {battle.round}."
                if len(beaten) > 1
                else f"{beaten[0].name} conceded in round {battle.round}."
            )
        case Ending.STOPPED:
            return f"{_why_stopped(battle, beaten)} in round {battle.round}."
        case Ending.OBJECTIVE:
            met = next((_lines(side)["met"] for side in winners if "met" in _lines(side)), None)
            return f"{limit} with {met or 'their objective met'}."
        case Ending.HEALTH:
            share = percent(victory.health_share(battle, winners[0].team))
            return f"{limit}, and they had the larger share of their health left: {share}."
        case Ending.LEVEL:
            return f"{limit}, with nothing between the sides in objective or in health."
    first = next(side for side in winners if OBJECTIVES[side.objective].won(battle, side))
    return _said(battle, first, Phrase("won"))


def _why_stopped(battle: Battle, beaten: list[Side]) -> str:
    lost = [side.prize for side in beaten if side.prize is not None and not battle.units[side.prize].fighting]
    if lost:
        names = listed(battle.units[prize].name for prize in lost)
        return f"{names} {'was' if len(lost) == 1 else 'were'} taken out before the exit"
    return f"{listed(side.name for side in beaten)} had too few left to win"


def _winners(battle: Battle) -> list[Side]:
    return [battle.sides[number] for number in battle.result.winners] if battle.result else []
