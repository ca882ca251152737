"""The odds of an order, with every number named."""

from fractions import Fraction

from game.model.battle import Battle, HouseRule
from game.model.board import Scale
from game.model.checks import Check, Damage, Method, Outcome, Term, total
from game.model.events import Purpose
from game.model.sheet import Kind
from game.model.unit import Unit
from game.rules.checks import chance, judge
from game.rules.combat.strikes import stun_resistance, survival
from game.rules.combat.weapons import reach, reach_stat
from game.rules.movement.driving import can_dodge
from game.rules.odds import odds, prospects, struck_amounts, wrecked
from game.rules.plans import Attempt, Crash, Plan, Strike
from game.rules.rulebooks import rulebook
from game.text import arithmetic
from game.text.house_rules import house_words
from game.text.narration import ATTEMPTS
from game.text.notes import Note, Tone
from game.text.terms import damage_modifier, modifier
from game.text.words import damage_text, percent, signed
from game.ui.battle.panels.context import PanelContext
from game.ui.battle.panels.dice import OUTCOME_COLOURS
from game.ui.kit import Chip, Colour, Column, Label, Row, Spacer, Theme, Widget


def odds_rows(ctx: PanelContext, battle: Battle, plan: Plan) -> list[Widget | None]:
    rows: list[Widget | None] = []
    if plan.strikes:
        rows += _strike(ctx, battle, plan)
    if plan.attempt and plan.strikes:
        note = Note(f"Then: {arithmetic.formula(plan.attempt.check)}", ATTEMPTS[plan.attempt.purpose][1])
        rows.append(ctx.fact(note, percent(chance(plan.attempt.check))))
    elif plan.attempt:
        rows += _attempt(ctx, plan.attempt, plan.risk)
    return rows


def chance_colour(likelihood: Fraction) -> Colour:
    return Theme.SUCCESS if 2 * likelihood >= 1 else Theme.EXTRA if 4 * likelihood >= 1 else Theme.THREAT


def _headline(likelihood: Fraction, caption: str, asides: list[str]) -> Widget:
    lines = [
        Label(text, "chip", Theme.MUTED if row else Theme.TEXT, align="end")
        for row, text in enumerate(asides)
    ]
    number = Label(percent(likelihood), "big", chance_colour(likelihood))
    return Row([number, Label(caption, "small", Theme.MUTED), Spacer(), Column(lines, gap=-1)], gap=4)


def _strike(ctx: PanelContext, battle: Battle, plan: Plan) -> list[Widget | None]:
    first, *others = plan.strikes
    asides = [f"{damage_text(first.damage)} damage"] if first.damage else []
    aimed = [strike for strike in plan.strikes if not strike.splash]
    together = _prospects(battle, aimed)
    # The headline is the first roll's alone, so what two weapons do between them goes beneath.
    if len(aimed) == 1:
        asides, together = asides + together, []
    facts = [
        *(check_facts(ctx, first.check) if first.check else []),
        *(_damage_fact(ctx, battle, first, term) for term in (first.damage.terms if first.damage else ())),
        *_sequels(ctx, battle, first),
        _reach(ctx, battle, first),
        *(_further(ctx, battle, strike) for strike in others),
        *(ctx.fact(Note("Both together", "two-weapons", Tone.GOOD), line) for line in together),
    ]
    return [
        _headline(odds(first).hit, "to hit", asides),
        faces(first.check) if first.check else None,
        Column(facts, gap=0),
    ]


def _prospects(battle: Battle, strikes: list[Strike]) -> list[str]:
    target, likely = battle.units[strikes[0].target], prospects(battle, strikes)
    lines = []
    if likely.wound > likely.out:
        lines.append(f"{percent(likely.wound)} to wound")
    if likely.out:
        more = any(s.shove and (s.shove.obstacle or s.shove.into_pit) for s in strikes)
        lines.append(f"{percent(likely.out)} {'out by the hit alone' if more else 'to take out'}")
    if likely.stun and not target.stunned:
        lines.append(f"{percent(likely.stun)} to stun")
    if not lines and strikes[0].damage:
        lines.append(f"{float(sum(odds(strike).mean_damage for strike in strikes)):.1f} expected")
    return lines


def faces(check: Check) -> Widget | None:
    """What each face of the die would mean, where one die decides."""
    if check.method is not Method.UNDER or check.spark or check.braced:
        return None
    chips = []
    for face in range(1, check.dice.sides + 1):
        outcome = judge(check, face)
        fill = OUTCOME_COLOURS[outcome] if outcome.succeeded else Theme.RAISED
        ink = None if outcome.succeeded else OUTCOME_COLOURS[outcome]
        chips.append(
            Chip(
                f"{face}{'!' * (outcome is Outcome.CRITICAL)}",
                fill,
                text_colour=ink,
                style="strong",
                radius=5,
                width=26,
                height=24,
            )
        )
    return Row(chips, gap=2, justify="between")


def check_facts(ctx: PanelContext, check: Check) -> list[Widget]:
    rule, called = arithmetic.rule_of(check), arithmetic.formula(check)
    if check.method is Method.UNDER:
        sums = {f"Roll under {arithmetic.named(check.stats)}": called.partition(" ")[0]}
    else:
        against = f"{total(check.against)}" + (f"+{check.against_dice}" if check.against_dice.count else "")
        sums = {
            arithmetic.named(check.stats): f"{total(check.stats)}+{check.dice}",
            f"against {arithmetic.named(check.against)}": against,
        }
    facts = [
        ctx.fact(Note(name, rule, detail=arithmetic.called_out(check), check=check), value)
        for name, value in sums.items()
    ]
    facts += [ctx.fact(modifier(term), bonus_text(term.value)) for term in check.modifiers]
    if check.spark:
        facts.append(ctx.fact(Note("Spark Point", "spark", Tone.GOOD), "bonus 1d6"))
    if check.braced:
        facts.append(ctx.fact(Note("Opponent braced", "spark", Tone.COSTLY), "penalty 1d6"))
    return facts


def bonus_text(value: int) -> str:
    return f"{'bonus' if value > 0 else 'penalty'} {abs(value)}"


def _damage_fact(ctx: PanelContext, battle: Battle, strike: Strike, term: Term) -> Widget:
    note = damage_modifier(term)
    if term.code == "size_factor" and battle.plays(HouseRule.SIZE_DIFFERENCE):
        gap = abs(battle.actor.sheet.size - battle.units[strike.target].sheet.size)
        detail = f"By the house rule, the stat is multiplied by the gap in Size, which is {gap}."
        note = Note(f"Size gap {gap}: stat × {gap}", note.rule, note.tone, detail)
    return ctx.fact(note, f"{signed(term.value)} damage")


def _sequels(ctx: PanelContext, battle: Battle, strike: Strike) -> list[Widget]:
    """What a critical hit is worth, where that is sure or unusual, and the target's own roll after a hit."""
    target, facts = battle.units[strike.target], []
    if (damage := strike.damage) and (strike.coup_de_grace or (strike.check and damage.multiplier > 2)):
        text = "Always critical" if strike.coup_de_grace else "A critical hit"
        facts.append(ctx.fact(Note(text, "critical", Tone.GOOD), f"damage ×{damage.multiplier}"))
    if damage and target.shield:
        facts.append(
            ctx.fact(Note("Its shield soaks up", "specials", Tone.COSTLY), f"{target.shield} damage")
        )
    if strike.coup_de_grace:
        text, rule, check = "If it lives, it rolls to survive", "coup", survival(battle, target)
    elif strike.stuns:
        text, rule, check = "It rolls to resist the stun", "stun", stun_resistance(battle, target)
    else:
        return facts
    note = Note(text, rule, detail=arithmetic.called_out(check), check=check)
    return [*facts, ctx.fact(note, percent(chance(check)))]


def _reach(ctx: PanelContext, battle: Battle, strike: Strike) -> Widget:
    unit = battle.actor
    stat, most = reach_stat(strike.weapon), reach(battle, unit, strike.weapon)
    why = "Melee reaches 1" if stat is None else f"{stat.capitalize()} {unit.sheet.stat(stat)} reaches {most}"
    detail = f"{why}; the distance is {strike.distance}."
    if stat and battle.plays(HouseRule.SCALED_RANGES) and battle.board.scale is Scale.CHASE:
        why, detail = f"{why}, scaled", f"{detail} {house_words(HouseRule.SCALED_RANGES).change}"
    return ctx.fact(Note(why, "reach", detail=detail), f"distance {strike.distance}")


def _further(ctx: PanelContext, battle: Battle, strike: Strike) -> Widget:
    target, hit = battle.units[strike.target], percent(odds(strike).hit)
    called = f"{arithmetic.called_out(strike.check)} " if strike.check else ""
    detail = called + " ".join(
        modifier(term).detail for term in (strike.check.modifiers if strike.check else ())
    )
    value = f"{hit}, {damage_text(strike.damage)}" if strike.damage else hit
    if strike.second:
        return ctx.fact(Note(f"Then {strike.weapon.name}", "two-weapons", detail=detail), value)
    friend = battle.allied(battle.actor, target)
    note = Note(
        f"Also {target.name}{' (ally)' * friend}", "specials", Tone.HARM if friend else Tone.PLAIN, detail
    )
    return ctx.fact(note, value)


def _attempt(ctx: PanelContext, attempt: Attempt, risk: Damage | None) -> list[Widget | None]:
    asides = [f"or {damage_text(risk)} damage"] if risk else []
    aim = "to land well" if attempt.purpose is Purpose.JUMP_OUT else "to succeed"
    return [
        _headline(chance(attempt.check), aim, asides),
        faces(attempt.check),
        Column(check_facts(ctx, attempt.check), gap=0),
    ]


def crash_rows(ctx: PanelContext, battle: Battle, crash: Crash | None) -> list[Widget]:
    if crash is None:
        return []
    mover = battle.mover
    risk = Label(percent(wrecked(battle, mover, crash.damage)), "big", Theme.THREAT)
    rows: list[Widget] = [Row([risk, Label(f"to wreck {mover.name}", "small", Theme.MUTED, wrap=True)])]
    if battle.crew(mover):
        rows.append(ctx.link(Note("A wreck throws out all aboard, at this speed", "jumping-out", Tone.HARM)))
    return rows


def struck_note(battle: Battle, struck: Unit, damage: Damage) -> Note:
    """What a crash does to the one that is run into."""
    if struck.sheet.kind is Kind.TERMINAL:
        return Note(f"{struck.name} is unharmed", "collision")
    if battle.plays(HouseRule.FULL_COLLISIONS):
        return Note(f"{struck.name} takes the whole roll too", "collision", Tone.HARM)
    dodge = ", or half if it dodges" * can_dodge(struck)
    mean = float(sum(amount * share for amount, share in struck_amounts(battle, struck, damage).items()))
    text = (
        f"{struck.name} takes about {mean:.0f}: the same roll less Endurance {struck.sheet.endurance}{dodge}"
    )
    return Note(text, "collision", Tone.HARM)


def gang_up(ctx: PanelContext, battle: Battle, target: Unit) -> Widget | None:
    """Under refilling HP, what must still be done to the target this round, and who is left to do it."""
    if target.is_prop or not rulebook(battle).refills:
        return None
    to_come = [ally.name for ally in battle.allies(battle.actor) if ally.id not in battle.acted]
    help_left = f"Still to act: {', '.join(to_come)}." if to_come else "No ally is left to act."
    text = f"A wound takes {target.hp} more damage this round, since HP refills. {help_left}"
    return ctx.link(Note(text, "wounds", Tone.QUIET))


def weapon_name(strikes: tuple[Strike, ...]) -> str:
    names = (strike.weapon.name.removeprefix("Formed ") for strike in strikes if not strike.splash)
    return " + ".join(name[:1].upper() + name[1:] for name in names)
