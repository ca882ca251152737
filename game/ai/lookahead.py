"""Looking ahead: play out each of the best few intents many times, with dice of our own."""

from collections import Counter
from threading import Event

from game.ai.cancelling import give_up_if
from game.ai.circumstances import Circumstances
from game.ai.planner import Intent, best_intent, intents
from game.ai.playouts import Opening, Playouts
from game.ai.randomness import generator
from game.ai.scoring import Harm
from game.ai.style import Style
from game.ai.threats import NEARBY
from game.model.battle import Battle
from game.model.unit import Category, Unit
from game.rules.budget import actions_left

CANDIDATES = 14
ALIKE = 4  # the most candidates that do the same thing, from different squares
HOPELESS = 0.3  # an intent this far behind the best is not worth playing out
A_SIDE = 5  # how many of the nearest friends, and of the nearest foes, take part
TURNS_EACH = 2  # how many turns each of them plays
WAITING_ROUNDS = 2  # after these, only an attack may take the place of the planner's choice
TRUST = 0.5  # how much the playouts count, on top of the planner's own judgement


def decide(view: Battle, style: Style, seed: int, stop: Event | None = None) -> Intent:
    units = _taking_part(view, style) if style.positions else []
    if not units:
        return best_intent(view, style, stop)
    candidates = _varied(intents(view, style, 8 * CANDIDATES, stop), {unit.id for unit in units})
    if view.turn.spent and not view.turn.move_over:
        # It has looked ahead once and walked here. Looking again with other dice would only make it dither.
        candidates = [each for each in candidates if each.pose.square == view.actor.square] or candidates[:1]
    if view.round > WAITING_ROUNDS and actions_left(view):
        # Playouts expect the enemy to come on, so against one that holds back they would wait for ever.
        candidates[1:] = [each for each in candidates[1:] if each.harm.strikes]
    if len(candidates) == 1:
        return candidates[0]
    give_up_if(stop)
    openings = [Opening(each.pose.square, each.harm.strikes, each.unseen) for each in candidates]
    turns = TURNS_EACH * len(units)
    samples = min(512, style.positions // (turns * len(openings)))
    outcomes = Playouts(view, units, openings, samples, generator(seed, view).getrandbits(32)).values(turns)
    # The playouts count the harm that an intent does, so the planner's figure for that is taken back.
    merits = [
        intent.value + TRUST * (outcome - intent.harm.value)
        for intent, outcome in zip(candidates, outcomes, strict=True)
    ]
    return candidates[merits.index(max(merits))]


def _taking_part(view: Battle, style: Style) -> list[Unit]:
    """The acting unit and those nearest to it, or nobody where playouts would mislead: they only fight."""
    unit = view.actor

    def nearest(others: list[Unit]) -> list[Unit]:
        ranked = sorted(others, key=lambda other: unit.square.distance(other.square))[:A_SIDE]
        return [other for other in ranked if unit.square.distance(other.square) <= NEARBY]

    foes = nearest(view.enemies(unit))
    racing = any(
        view.exits(host := view.host(each)) or host.category > Category.STREET for each in (unit, *foes)
    )
    if racing or not foes or Circumstances(view, style).on_a_mission:
        return []
    return [unit, *nearest(view.allies(unit))[: A_SIDE - 1], *foes]


def _varied(ranked: list[Intent], present: set[int]) -> list[Intent]:
    """The best intents that differ in more than a step to one side."""
    chosen: list[Intent] = []
    kinds: Counter[object] = Counter()
    for intent in ranked:
        fresh = kinds[_kind(intent)] < ALIKE and not any(_alike(intent, other) for other in chosen)
        if fresh and intent.value > ranked[0].value - HOPELESS and len(chosen) < CANDIDATES:
            in_play = all(strike.target in present for strike in intent.harm.strikes)
            chosen.append(intent if in_play else intent._replace(harm=Harm()))
            kinds[_kind(intent)] += 1
    return chosen


def _kind(intent: Intent) -> object:
    return intent.reason.code, intent.reason.target, intent.pose.stance.mode


def _alike(one: Intent, other: Intent) -> bool:
    return _kind(one) == _kind(other) and one.pose.square.distance(other.pose.square) <= 1
