"""Looking ahead: play the best few intents with dice of our own, and see how the enemy can answer each."""

from game.ai.chance import generator
from game.ai.planner import Intent, intents, strongest_blow
from game.ai.stance import Stance, lead
from game.ai.style import Style
from game.model.battle import Battle, DiceState
from game.model.geometry import Square
from game.model.unit import Unit
from game.rules import engine
from game.rules.actions import EndTurn
from game.rules.dice import SeededDice
from game.rules.plans import Plan
from game.rules.threat import reach_of

CANDIDATES = 7
HOPELESS = 0.25  # an intent this far behind the best is not worth playing out
REPLIES = 4  # how many enemies' turns are played
MOST_SAMPLES = 4
DREAD = 0.5  # how much their answers count, on top of the threat map


def best_intent(view: Battle, style: Style, seed: int) -> Intent:
    if not style.positions or view.turn.moves:
        return intents(view, style)[0]
    candidates = _varied(intents(view, style, 5 * CANDIDATES))
    rivals = _rivals(view, [intent.reason.square or view.actor.square for intent in candidates])
    if len(candidates) == 1 or not rivals:
        return candidates[0]
    # A unit that acts before it moves searches twice in its turn, so the second search is the smaller.
    samples = style.positions // (1 + view.turn.actions) // (len(rivals) * len(candidates))
    # Every candidate meets the same dice, so that luck doesn't pick between them.
    random = generator(seed, view)
    seeds = [random.getrandbits(32) for _ in range(max(1, min(MOST_SAMPLES, samples)))]

    def merit(intent: Intent) -> float:
        return intent.value - DREAD * _answers(view, intent, rivals, seeds)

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


def _rivals(view: Battle, squares: list[Square]) -> list[Unit]:
    """The nearest enemies to which it matters where the turn ends."""
    here = view.actor.square
    near = (
        enemy
        for enemy in view.enemies(view.actor)
        if min(map(enemy.square.distance, squares))
        <= lead(view, host := view.host(enemy), Stance.of(host)) + reach_of(enemy)
    )
    return sorted(near, key=lambda enemy: here.distance(enemy.square))[:REPLIES]


def _answers(view: Battle, intent: Intent, rivals: list[Unit], seeds: list[int]) -> float:
    """The mean harm that the rivals can do on their next turns.

    Each answers the same position, and counts for its exact expected gain. Playing them in sequence, with
    dice, drowns the difference between two squares in noise.
    """
    harm: dict[tuple[Unit, ...], float] = {}
    total = 0.0
    for seed in seeds:
        after = _played(view, intent, SeededDice(DiceState(seed)))
        units = tuple(after.units.values())
        if units not in harm:
            able = (after.units[rival.id] for rival in rivals if after.result is None)
            harm[units] = sum(
                strongest_blow(after.as_turn_of(unit.id))
                for unit in able
                if unit.fighting and not unit.stunned
            )
        total += harm[units]
    return total / len(seeds)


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
