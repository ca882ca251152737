"""Looking ahead: play the best few intents on through the next units' turns, with dice of our own."""

from game.ai.chance import generator
from game.ai.planner import Intent, intents
from game.ai.reasons import Why
from game.ai.style import VETERAN, Style
from game.model.battle import Battle, DiceState
from game.rules import engine
from game.rules.actions import EndTurn
from game.rules.dice import SeededDice
from game.rules.plans import Plan

CANDIDATES = 5
HOPELESS = 0.25  # an intent this far behind the best is not worth playing out
HORIZON = 8  # turns
PRIOR = 0.5  # how much the planner's opinion of a square counts beside what the play-outs show
VICTORY = 1.0
RECOVERIES = (Why.BREAK_OUT, Why.REGAIN_CONTROL)  # they only win back what a play-out never took away


def best_intent(view: Battle, style: Style, seed: int) -> Intent:
    if not style.positions or view.turn.moves:
        return intents(view, style)[0]
    candidates = _varied(intents(view, style, 5 * CANDIDATES))
    if len(candidates) == 1:
        return candidates[0]
    turns = min(HORIZON, len(view.fighters()))
    # A unit that acts before it moves searches twice in its turn, so the second search is the smaller.
    positions = style.positions // (1 + view.turn.actions)
    random = generator(seed, view)
    # Every candidate meets the same dice, so that luck doesn't pick between them.
    seeds = [random.getrandbits(32) for _ in range(max(1, positions // (turns * len(candidates))))]

    def merit(intent: Intent) -> float:
        sequel = sum(_sequel(view, intent, SeededDice(DiceState(s)), turns) for s in seeds) / len(seeds)
        return intent.gain + PRIOR * (intent.value - intent.gain) + (1 - PRIOR) * sequel

    return max(candidates, key=merit)


def _varied(ranked: list[Intent]) -> list[Intent]:
    """The best intents that differ in more than a step to one side."""
    chosen: list[Intent] = []
    for intent in ranked:
        if intent.value > ranked[0].value - HOPELESS and not any(_alike(intent, other) for other in chosen):
            chosen.append(intent)
    return chosen[:CANDIDATES] or ranked[:1]


def _alike(one: Intent, other: Intent) -> bool:
    a, b = one.reason, other.reason
    near = a.square is None or b.square is None or a.square.distance(b.square) <= 1
    return near and (a.code, a.target, len(one.commands)) == (b.code, b.target, len(other.commands))


def _sequel(view: Battle, intent: Intent, dice: SeededDice, turns: int) -> float:
    """What the next turns gain for our team, less what they gain for the others.

    Each turn counts for its exact expected gain. The dice only decide the position that the next one meets,
    which makes a few samples go a long way.
    """
    battle, total = _played(view, intent, dice), 0.0
    for _ in range(turns):
        if battle.result is not None:
            break
        reply = intents(battle, VETERAN)[0]
        if reply.reason.code not in RECOVERIES:
            total += reply.gain if battle.allied(view.actor, battle.actor) else -reply.gain
        battle = _played(battle, reply, dice)
    if battle.result is not None and battle.result.winners:
        total += VICTORY if view.actor.side in battle.result.winners else -VICTORY
    return total


def _played(battle: Battle, intent: Intent, dice: SeededDice) -> Battle:
    """The position after a whole turn. What the dice have made illegal is left out."""
    turn = battle.round, battle.turn.unit
    commands = intent.commands
    if len(commands) == 1 and intent.reason.damage:
        commands *= 2  # standing still may buy a second attack
    for command in (*commands, EndTurn()):
        if (battle.round, battle.turn.unit) == turn and isinstance(engine.plan(battle, command), Plan):
            battle = engine.resolve(battle, command, dice).battle
    return battle
