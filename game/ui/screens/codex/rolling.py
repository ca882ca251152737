"""Diagrams of dice, damage and wounds."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial

import pygame
from msgspec.structs import replace

from game.model.battle import Battle, Book, HouseRule
from game.model.board import Board
from game.model.card import FORMED_RANGED
from game.model.checks import Check, Method, Outcome, Term, total
from game.model.geometry import Square
from game.model.sheet import Sheet
from game.rules.actions import Attack
from game.rules.checks import chance, judge
from game.rules.odds import odds
from game.rules.plans import Strike
from game.rules.rulebooks import rulebook
from game.text.arithmetic import formula
from game.text.words import WOUND_TIERS, damage_text, number, percent
from game.ui.battle.panels.dice import OUTCOME_COLOURS
from game.ui.kit import Canvas, Chip, Column, Label, Meter, Row, Theme, Widget
from game.ui.screens.codex.diagram import HERO, RIVAL, Diagram, figure, reading

_VERDICTS = {
    Outcome.CRITICAL: "crit",
    Outcome.SUCCESS: "hit",
    Outcome.FAILURE: "miss",
    Outcome.FUMBLE: "fumble",
}
_ROLLS = {True: "An attack", False: "Any other check"}
_STATS, _PENALTIES = range(1, 13), range(-2, 6)
_AMOUNTS_SHOWN = 16
_TALLEST_BAR = Fraction(1, 6)  # one face of the damage die, on a sure hit


def _shot(battle: Battle, trade: int = 0) -> Strike:
    return Attack(RIVAL, FORMED_RANGED.id, trade=trade).plan(battle).strikes[0]


def _headline(text: str, caption: str) -> Widget:
    return Row([Label(text, "big"), Label(caption, "small", Theme.MUTED, wrap=True, grow=1)], grow=1)


def _outlook(strike: Strike) -> Widget:
    hit, mean = odds(strike).hit, odds(strike).mean_damage
    return Row(
        [_headline(percent(hit), "to hit"), _headline(f"{float(mean):.2f}", "mean damage of a plain shot")]
    )


class DuelDiagram(Diagram):
    def duel(self, book: Book, sheet: Sheet) -> Battle:
        units = figure(HERO, Square(0, 0), sheet), figure(RIVAL, Square(1, 0), Sheet())
        return self.position(Board(("..",)), *units, book=book)


class FacesDiagram(DuelDiagram):
    invitation = "Slide the stat and the penalty"
    shows = frozenset({HouseRule.EIGHTS_ONLY_MISS})
    stat = 6
    penalty = 0
    attacking = True

    def start_from(self, check: Check) -> bool:
        stat, penalty = total(check.stats), -total(check.modifiers)
        if check.method is not Method.UNDER or stat not in _STATS or penalty not in _PENALTIES:
            return False
        if chance(check) != chance(
            self._check(stat, penalty, check.fumbles)
        ):  # there is more to it than these
            return False
        self.stat, self.penalty, self.attacking = stat, penalty, check.fumbles
        return True

    def build(self) -> list[Widget]:
        check = self._check(self.stat, self.penalty, self.attacking)
        shot = replace(_shot(self.duel(Book.D8, Sheet())), check=check)
        kinds = [self.choice("attacking", _ROLLS)] if HouseRule.EIGHTS_ONLY_MISS in self.house else []
        dice = [self._face(face, judge(check, face)) for face in range(1, check.dice.sides + 1)]
        return [
            _outlook(shot) if self.attacking else Row([_headline(percent(chance(check)), "to succeed")]),
            Row(dice, gap=2, padding=(0, 10)),
            reading(f"Roll {formula(check)}. Beneath each face is what it comes to."),
            *kinds,
            self.slider("Stat", "stat", _STATS[0], _STATS[-1]),
            self.slider("Penalty", "penalty", _PENALTIES[0], _PENALTIES[-1]),
        ]

    def _check(self, stat: int, penalty: int, attacking: bool) -> Check:
        battle = self.duel(Book.D8, Sheet(stated_technique=stat))
        check = _shot(battle).check if attacking else rulebook(battle).check(battle.actor, "technique")
        assert check is not None
        return replace(check, modifiers=(Term("card", -penalty),))

    def _face(self, face: int, outcome: Outcome) -> Widget:
        colour = OUTCOME_COLOURS[outcome]
        fill, ink = (colour, None) if outcome.succeeded else (Theme.RAISED, colour)
        die = Chip(str(face), fill, text_colour=ink, style="number", radius=8, width=40, height=40)
        comes_to = Label(f"= {number(face + self.penalty)}", "small", Theme.MUTED)
        verdict = _VERDICTS[outcome] if self.attacking else "pass" if outcome.succeeded else "fail"
        return Column([die, comes_to, Label(verdict, "chip", colour)], gap=2, align="centre", grow=1)


class TradeDiagram(DuelDiagram):
    invitation = "Slide right for damage, left for aim"
    shows = frozenset({HouseRule.SIZE_DIFFERENCE, HouseRule.WOUNDS_ON_DAMAGE})
    trade = 0
    skill = 6
    size = Sheet().size
    wounds = 0

    def build(self) -> list[Widget]:
        battle = self.duel(Book.TWO_D6, Sheet(skill=self.skill, size=self.size))
        battle = battle.with_unit(HERO, wounds=self.wounds)
        shot, most = _shot(battle, self.trade), rulebook(battle).trade
        assert shot.check is not None
        assert shot.damage is not None
        sliders = {
            HouseRule.SIZE_DIFFERENCE: self.slider("Your Size", "size", 1, 5),
            HouseRule.WOUNDS_ON_DAMAGE: self.slider("Wounds", "wounds", 0, len(WOUND_TIERS) - 1),
        }
        gap = f" The target is Size {battle.units[RIVAL].sheet.size}." * battle.plays(
            HouseRule.SIZE_DIFFERENCE
        )
        return [
            _outlook(shot),
            Canvas(partial(self._draw_bars, odds(shot).amounts), height=170),
            Label("The chance of hitting for each amount", "small", Theme.MUTED, align="centre"),
            reading(f"Roll {formula(shot.check)}, for {damage_text(shot.damage)} damage.{gap}"),
            self.slider("Trade", "trade", -most, most),
            self.slider("Your Skill", "skill", 1, 10),
            *(slider for rule, slider in sliders.items() if battle.plays(rule)),
        ]

    def _draw_bars(self, amounts: Mapping[int, Fraction], surface: pygame.Surface, rect: pygame.Rect) -> None:
        theme = self.app.theme
        step, line = rect.width / _AMOUNTS_SHOWN, theme.px(18)
        least = max(0, max(amounts, default=0) + 1 - _AMOUNTS_SHOWN)
        tallest = max([_TALLEST_BAR, *amounts.values()])  # all that falls below 0 piles up there
        floor = rect.bottom - line
        surface.fill(Theme.EDGE, (rect.left, floor, rect.width, 1))
        for amount in range(least, least + _AMOUNTS_SHOWN):
            middle, share = rect.left + step * (amount - least + 0.5), amounts.get(amount, Fraction(0))
            tall = round((rect.height - 2 * line) * share / tallest)
            bar = pygame.Rect(0, 0, step * 0.8, tall).move_to(midbottom=(middle, floor))
            theme.box(surface, bar, Theme.EXTRA, radius=2)
            label = theme.text(str(amount), "chip", Theme.TEXT if share else Theme.FAINT)
            surface.blit(label, label.get_rect(midtop=(middle, floor + 2)))
            if share:
                label = theme.text(f"{float(share):.0%}" if share >= 0.01 else "<1%", "chip", Theme.MUTED)
                surface.blit(label, label.get_rect(midbottom=bar.midtop))


class WoundsDiagram(DuelDiagram):
    invitation = "Slide the damage of one round"
    shows = frozenset({HouseRule.LASTING_DAMAGE})
    damage = 15
    endurance = 4

    def build(self) -> list[Widget]:
        battle = self.duel(Book.TWO_D6, Sheet(endurance=self.endurance))
        whole, (hp, wounds) = battle.actor.hp, rulebook(battle).hurt(battle.actor, self.damage)
        bars = []
        for tier, name in enumerate(WOUND_TIERS):
            left = 0 if tier < wounds else hp if tier == wounds else whole
            here = hp > 0 and tier == wounds
            label = Label(f"{'→ ' * here}{name}", "strong", Theme.TEXT if here else Theme.FAINT, width=84)
            meter = Meter(left, whole, (Theme.SUCCESS, Theme.EXTRA, Theme.THREAT)[tier], grow=1, height=20)
            bars.append(Row([label, meter, Label(f"{left}/{whole}", "strong", align="end", width=44)]))
        next_round = f"it has {whole} again" if rulebook(battle).refills else f"it still has {hp}"
        after = f"{WOUND_TIERS[wounds]}, with {hp} HP left. Next round {next_round}."
        return [
            Column(bars, gap=10, padding=(0, 8)),
            reading(after if hp else "Incapacitated, and out of the battle."),
            self.slider("Damage", "damage", 0, 40),
            self.slider("Endurance", "endurance", 1, 10),
        ]
