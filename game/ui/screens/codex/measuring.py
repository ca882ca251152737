"""Diagrams of distance, terrain, range and sight."""

from game.model.battle import HouseRule
from game.model.board import Board, Scale
from game.model.card import FORMED_RANGED
from game.model.geometry import Heading, Square
from game.model.sheet import MAX_STAT, Form, Sheet
from game.rules import engine
from game.rules.actions import Attack
from game.rules.combat.sight import sees
from game.rules.combat.weapons import reach
from game.rules.movement import walking
from game.rules.refusal import Refusal
from game.text.refusals import explain
from game.text.words import plural
from game.ui.battle.marks import range_from
from game.ui.board.pen import Pen
from game.ui.kit import Host, Theme, Widget
from game.ui.screens.codex.diagram import HERO, RIVAL, SCALES, BoardDiagram, figure, reading

_RIVAL = Sheet("the target", form=Form("truck"))


class DistanceDiagram(BoardDiagram):
    invitation = "Drag the marker, or use the arrows"
    board = Board(("." * 10,) * 7)
    target: Square = Square(6, 1)

    def build(self) -> list[Widget]:
        battle = self.position(self.board, figure(HERO, Square(1, 5), Sheet(speed=MAX_STAT)))
        route = walking.follow(battle, walking.Field(battle, MAX_STAT).path(self.target))

        def under(pen: Pen) -> None:
            pen.line([route.start, *(step.square for step in route.steps)], Theme.TEXT)

        def over(pen: Pen) -> None:
            pen.corners(self.target, Theme.MOVE)
            for step in route.steps:
                pen.pill(f"+{step.cost}", step.square, Theme.EXTRA if step.cost > 1 else Theme.TEXT)

        sums = " + ".join(str(step.cost) for step in route.steps)
        diagonals = plural(sum(step.heading.diagonal for step in route.steps), "diagonal")
        return [self.view(battle, under, over), reading(f"{sums} = {route.cost}, with {diagonals}.")]


class TerrainDiagram(DistanceDiagram):
    board = Board(
        ("....~~....", "..#.~~.+..", "..#.~~....", "..#.~~.OO.", "....~~.OO.", "==========", "...++.....")
    )
    target = Square(7, 1)


class RangeDiagram(BoardDiagram):
    invitation = "Drag the target, and slide Technique"
    shows = frozenset({HouseRule.SCALED_RANGES})
    target: Square = Square(7, 2)
    technique = 5

    def __init__(self, app: Host, house: frozenset[HouseRule]) -> None:
        super().__init__(app, house)
        self.scale = Scale.CHASE if HouseRule.SCALED_RANGES in house else Scale.NORMAL

    def build(self) -> list[Widget]:
        board = Board(("." * 13,) * 9, self.scale)
        hero = figure(HERO, Square(4, 4), Sheet(stated_technique=self.technique))
        battle = self.position(board, hero, figure(RIVAL, self.target, _RIVAL))
        battle = battle.with_unit(RIVAL, heading=Heading.W)
        most, verdict = (
            reach(battle, hero, FORMED_RANGED),
            engine.plan(battle, Attack(RIVAL, FORMED_RANGED.id)),
        )
        covered = range_from(board, hero.square, most)

        def under(pen: Pen) -> None:
            pen.fill(covered, Theme.THREAT)
            pen.outline(covered, Theme.THREAT, dashed=True)
            for square in covered - {hero.square}:
                pen.stamp(pen.theme.text(str(hero.square.distance(square)), "chip"), square)

        if isinstance(verdict, Refusal):
            words = reading(f"Too far. {explain(verdict).text}", Theme.THREAT)
        else:
            numbers = f"Distance {verdict.strikes[0].distance}; Technique {self.technique} reaches {most}."
            words = reading(f"In range. {numbers}", Theme.SUCCESS)
        view = self.view(battle, under, lambda pen: pen.corners(self.target, Theme.MOVE))
        scales = [self.choice("scale", SCALES)] if battle.plays(HouseRule.SCALED_RANGES) else []
        return [view, words, *scales, self.slider("Technique", "technique", 1, 12)]


class SightDiagram(BoardDiagram):
    invitation = "Drag the target, or use the arrows"
    board = Board(
        ("..........", "....#.....", "....#..#..", "..........", ".#........", "..#..#....", ".....#....")
    )
    target: Square = Square(8, 4)

    def build(self) -> list[Widget]:
        board, start = self.board, Square(2, 3)
        battle = self.position(board, figure(HERO, start, Sheet()), figure(RIVAL, self.target, _RIVAL))
        battle = battle.with_unit(RIVAL, heading=Heading.W)
        seen, clear = range_from(board, start, board.width + board.height), sees(board, start, self.target)
        colour = Theme.SUCCESS if clear else Theme.THREAT

        def under(pen: Pen) -> None:
            pen.fill(seen, Theme.MOVE)
            pen.outline(seen, Theme.MOVE)

        def over(pen: Pen) -> None:
            (pen.line if clear else pen.dashes)([start, self.target], colour)
            pen.corners(self.target, colour)

        words = "Clear: each can see the other." if clear else "Blocked: neither can see the other."
        return [self.view(battle, under, over), reading(words, colour)]
