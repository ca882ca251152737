"""Why one play is better than another, in a plain sentence with its rule.

The estimate says which aspect of the position makes most of the difference. The sentence is a fact about
that aspect which the player can check on the board.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.ai.worth import staying_power
from game.learn.review.decisions import Play
from game.learn.review.estimate import weighted
from game.learn.review.progress import turns_to_objective
from game.model.battle import Battle
from game.model.events import Damaged, Repaired
from game.model.unit import Fate, Unit
from game.rules.combat.modifiers import cover
from game.rules.combat.threat import threatened
from game.rules.objectives.control import holder
from game.rules.plans import Strike
from game.text.codex import stock_codex
from game.text.hints import hint
from game.text.namesakes import told_apart
from game.text.notes import Note
from game.text.terms import modifier
from game.text.words import listed, plural

_CHANCE = 0.1  # the least difference in a chance that is worth a sentence
_DAMAGE = 0.5  # and in mean damage
_TURNS = 0.3  # and in turns of travel

_Facts = Callable[[Play, Play], Iterator[Note]]


def why_better(better: Play, worse: Play) -> Note | None:
    """Both start from one position. "It" is the better play. None if no one fact stands out."""
    scores, others = _aspects(better), _aspects(worse)
    leads = {aspect: score - others[aspect] for aspect, score in scores.items()}
    ranked = sorted((aspect for aspect in leads if leads[aspect] > 0), key=lambda aspect: -leads[aspect])
    facts = (fact for aspect in (_result, *ranked) for fact in aspect(better, worse))
    return next(facts, None)


def plan_behind(play: Play) -> Note:
    """The computer's own reason, for a play that it chose."""
    assert play.reason is not None
    plan = hint(play.reason, told_apart(play.start))
    return Note(plan.text, plan.rule)


def _aspects(play: Play) -> defaultdict[_Facts, float]:
    """The mean of its team's lead over the others, in each part of the estimate."""
    team, scores = play.start.sides[play.start.actor.side].team, defaultdict[_Facts, float](float)
    going = [end for end in play.ends if end.battle.result is None]
    for end in going:
        teams, share = weighted(end.battle), end.chance / sum(each.chance for each in going)
        for other, found in teams.items():
            for name, score in found.items():
                sign = 1 if other == team else -1 / max(1, len(teams) - 1)
                scores[_aspect_of(name, own=other == team)] += share * sign * score
    return scores


def _aspect_of(feature: str, *, own: bool) -> _Facts:
    name = feature.partition(": ")[2]
    return _ASPECTS.get(name, (_objective, _objective))[not own]


def _result(better: Play, worse: Play) -> Iterator[Note]:
    side = better.start.actor.side

    def chance(play: Play, *, won: bool) -> float:
        return play.mean(lambda end: end.result is not None and (side in end.result.winners) == won)

    if (wins := chance(better, won=True)) - (other := chance(worse, won=True)) >= _CHANCE:
        yield Note(f"It wins the battle there and then: {_against(wins, other)}.", "winning")
    if (other := chance(worse, won=False)) - (ends := chance(better, won=False)) >= _CHANCE:
        yield Note(f"It keeps the battle alive: {_against(1 - ends, 1 - other)}.", "winning")


def _damage(better: Play, worse: Play) -> Iterator[Note]:
    enemies = _named(better, better.start.enemies(better.start.actor))
    for enemy in enemies:
        if (out := _out(better, enemy)) - (other := _out(worse, enemy)) >= 2 * _CHANCE:
            yield Note(f"It can take out {enemy.name}: {_against(out, other)}.", "damage")
    dealt, other = (sum(_harm(play, enemy) for enemy in enemies) for play in (better, worse))
    if dealt - other >= _DAMAGE:
        why = next(_why_it_hits_harder(better, worse), Note("", _rule_of(better)))
        rest = f"against {other:.1f}" if other else "where the other deals none"
        yield Note(f"It deals about {dealt:.1f} damage on average, {rest}. {why.text}".strip(), why.rule)
    for enemy in enemies:
        if _harm(better, enemy) - _harm(worse, enemy) >= _DAMAGE and other:
            others = (staying_power(better.start, each) for each in enemies if _harm(worse, each))
            weaker = staying_power(better.start, enemy) < max(others)
            since = "which is nearer to being taken out" if weaker else "where the damage counts for more"
            yield Note(f"It goes for {enemy.name}, {since}.", "damage")


def _why_it_hits_harder(better: Play, worse: Play) -> Iterator[Note]:
    good, bad = _strikes(better), _strikes(worse)
    if len(good) > len(bad) > 0:
        yield Note(f"It makes {len(good)} attacks, and the other makes {len(bad)}.", "turn")
    kept, avoided = ({t for s in strikes if s.check for t in s.check.modifiers} for strikes in (good, bad))
    for term in sorted(avoided - kept, key=lambda term: (term.value, term.code)):
        if term.value < 0:
            yield Note(f"It avoids penalty {-term.value} ({modifier(term).text}).", modifier(term).rule)
    for term in sorted(kept - avoided, key=lambda term: (-term.value, term.code)):
        if term.value > 0 and bad:
            yield Note(f"It gets bonus {term.value} ({modifier(term).text}).", modifier(term).rule)


def _own_strength(better: Play, worse: Play) -> Iterator[Note]:
    start = better.start
    friends = _named(better, [unit for unit in start.fighters() if start.allied(unit, start.actor)])
    crashes = any(order.plan.route and order.plan.route.crash for order in worse.orders)
    rule = "collision" if crashes else _rule_of(worse)
    for friend in friends:
        if (other := _out(worse, friend)) - (out := _out(better, friend)) >= _CHANCE:
            yield Note(f"It keeps {friend.name} in the battle: {_against(1 - out, 1 - other)}.", rule)
    for friend in friends:
        if (other := _harm(worse, friend)) - (taken := _harm(better, friend)) >= _DAMAGE:
            text = f"It costs {friend.name} about {taken:.1f} HP on average, against {other:.1f}."
            yield Note(text + " The other crashes." * crashes, rule)
        if (mended := _repaired(better, friend)) - (other := _repaired(worse, friend)) >= _CHANCE:
            yield Note(f"It repairs {friend.name}: {_against(mended, other)}.", "repair")
    kept, left = (play.likeliest.units[start.actor.id].spark for play in (better, worse))
    if kept > left:
        yield Note("It keeps a Spark Point for a roll where it counts for more.", "spark")


def _safety(better: Play, worse: Play) -> Iterator[Note]:
    for enemy in _named(better, better.start.enemies(better.start.actor)):
        stunned, other = (play.mean(partial(_is_stunned, enemy.id)) for play in (better, worse))
        if stunned - other >= _CHANCE:
            yield Note(f"It can stun {enemy.name}, which then loses a turn: about {stunned:.0%}.", "stun")
    (actor,) = _named(better, [better.start.actor])
    ends = better.likeliest, worse.likeliest
    if not all(end.units[actor.id].fighting for end in ends):
        return
    few, many = (_attackers(end, actor.id) for end in ends)
    if len(few) < len(many):
        who = f"only {listed(u.name for u in few)}" if few else "no enemy"
        text = (
            f"It ends where {who} can attack {actor.name}. The worse move leaves it open to {_counted(many)}."
        )
        yield Note(text, "reach")
    if many and cover(ends[0], ends[0].units[actor.id]) > cover(ends[1], ends[1].units[actor.id]):
        yield Note("It ends in cover, which puts a penalty on the enemy's shots.", "terrain")


def _next_attack(better: Play, worse: Play) -> Iterator[Note]:
    (actor,) = _named(better, [better.start.actor])
    ends = better.likeliest, worse.likeliest
    if not all(end.units[actor.id].fighting and end.enemies(actor) for end in ends):
        return
    many, few = (_targets(end, actor.id) for end in ends)
    if many and not few:
        yield Note(
            f"From there {actor.name} can attack {_counted(many)} next turn, and not from the other.", "reach"
        )
    near, far = (
        min(end.units[actor.id].square.distance(u.square) for u in end.enemies(actor)) for end in ends
    )
    if near < far and not few:
        yield Note(f"It ends {plural(far - near, 'square')} nearer to the fight.", _rule_of(better))


def _objective(better: Play, worse: Play) -> Iterator[Note]:
    start = better.start
    side, (actor,) = start.sides[start.actor.side], _named(better, [start.actor])
    rule = stock_codex().objectives[side.objective][0]
    scored, other = (play.mean(lambda end: end.scoring.of(side.team)) for play in (better, worse))
    if scored - other >= 0.5:
        yield Note(f"It scores {plural(max(1, round(scored - other)), 'point')} more.", rule)
    escapes, other = (
        play.mean(lambda end: end.units[actor.id].fate is Fate.ESCAPED) for play in (better, worse)
    )
    if escapes - other >= _CHANCE:
        yield Note(f"It gets {actor.name} to the exit: {_against(escapes, other)}.", rule)
    for zone in (zone for zone in start.scoring.zones if zone.live(start.round)):
        leader, rival = (holder(play.likeliest, zone) for play in (better, worse))
        if leader == side.team != rival:
            yield Note(f"It leaves the side in the lead in {zone.name}, and the other doesn't.", rule)
        elif leader is None and rival not in (None, side.team):
            yield Note(f"It draws level in {zone.name}, where the enemy would otherwise score.", rule)
    carries = [play.likeliest.scoring.carried_by(actor.id) is not None for play in (better, worse)]
    if carries == [True, False]:
        yield Note(f"It leaves {actor.name} with the core.", rule)
    near, far = (
        play.mean(lambda end: turns_to_objective(end, end.units[actor.id])) for play in (better, worse)
    )
    if far - near >= _TURNS:
        where = f"about {near:.1f} turns from the objective" if near else "at the objective"
        yield Note(f"It leaves {actor.name} {where}. The other is about {far:.1f} turns away.", rule)


def _rule_of(play: Play) -> str:
    """That of its attack, or else of its first order."""
    command = next((order for order in play.orders if order.plan.strikes), play.orders[0]).command
    return stock_codex().actions[command.id][0]


def _strikes(play: Play) -> list[Strike]:
    return [strike for order in play.orders for strike in order.plan.strikes if not strike.splash]


def _named(play: Play, units: Iterable[Unit]) -> list[Unit]:
    named = told_apart(play.start).units
    return [named[unit.id] for unit in units]


def _out(play: Play, unit: Unit) -> float:
    return play.mean(lambda end: end.units[unit.id].fate is Fate.OUT)


def _harm(play: Play, unit: Unit) -> float:
    """The mean damage that it takes, with a miss as 0."""
    hits = ((end.chance, event) for end in play.ends for event in end.events if isinstance(event, Damaged))
    return sum(chance * hit.amount for chance, hit in hits if hit.unit == unit.id)


def _repaired(play: Play, unit: Unit) -> float:
    return sum(
        end.chance
        for end in play.ends
        if any(isinstance(event, Repaired) and event.unit == unit.id for event in end.events)
    )


def _is_stunned(unit: int, battle: Battle) -> bool:
    return battle.units[unit].stunned


def _attackers(battle: Battle, unit: int) -> list[Unit]:
    named = told_apart(battle)
    return [e for e in named.enemies(named.units[unit]) if named.units[unit].square in threatened(named, e)]


def _targets(battle: Battle, unit: int) -> list[Unit]:
    named = told_apart(battle)
    squares = threatened(named, named.units[unit])
    return [enemy for enemy in named.enemies(named.units[unit]) if enemy.square in squares]


def _counted(units: list[Unit]) -> str:
    return listed(unit.name for unit in units) if len(units) <= 3 else f"{len(units)} enemies"


def _against(chance: float, other: float) -> str:
    """Rare rolls are pooled, so only a certainty is exact."""
    return f"{'about ' * (chance < 0.995)}{chance:.0%}, against {other:.0%}"


# For a feature: what more of it for its own team is about, and what less of it for another is.
_ASPECTS: dict[str, tuple[_Facts, _Facts]] = {
    **dict.fromkeys(("worth", "worth in a crowd", "firepower", "numbers"), (_own_strength, _damage)),
    **dict.fromkeys(("health", "outlasts"), (_own_strength, _damage)),
    **dict.fromkeys(("threat", "presence"), (_next_attack, _safety)),
    **dict.fromkeys(("exchange", "safety"), (_safety, _next_attack)),
}
