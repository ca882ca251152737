"""What the board shows of an order's blasts, knock-backs, leaps, trails and lanes, before it is given."""

from pygame import Vector2

from game.model.battle import Battle
from game.model.card import Trail
from game.model.unit import Category, Mode, Unit
from game.orders.proposal import Proposal
from game.rules.combat.blasts import Blast, may_set_off
from game.rules.combat.shoving import SLAM_DAMAGE
from game.rules.movement.hazards import FIRE_DAMAGE, met_along, smashed_by
from game.rules.plans import Route, Shove
from game.ui.battle.animation.animator import hop
from game.ui.board.camera import Place
from game.ui.board.figures import Figures
from game.ui.board.ground import draw_lane, draw_trail
from game.ui.board.pen import Pen
from game.ui.kit import Theme

_ARC_PIECES = 12


def arc(start: Place, end: Place) -> list[Vector2]:
    return [hop(Vector2(start), end, piece / _ARC_PIECES) for piece in range(_ARC_PIECES + 1)]


def draw_aftermath(pen: Pen, figures: Figures, proposal: Proposal) -> None:
    battle, plan = proposal.battle, proposal.plan
    assert plan is not None
    draw_blasts(pen, may_set_off(battle, plan))
    for strike in plan.strikes:
        if strike.shove is not None and not strike.shove.slows:
            _draw_shove(pen, figures, battle, battle.units[strike.target], strike.shove)
    if plan.strikes and plan.square is not None:
        unit, facing = battle.actor, plan.square.heading_to(battle.units[plan.strikes[0].target].square)
        pen.line(arc(unit.square, plan.square), Theme.EXTRA)
        standing = battle.with_unit(unit.id, mode=Mode.HUMANOID, category=Category.STATIONARY)
        figures.draw_ghost(pen, standing, Vector2(plan.square), facing)
    if plan.area:
        trail = next(card.trail for card in battle.actor.sheet.cards if card.id == proposal.command.card)
        if trail is None:
            draw_lane(pen, figures.icons, plan.area, Theme.TEXT)
        else:
            draw_trail(pen, trail, plan.area, clear_of=battle.occupants)


def draw_blasts(pen: Pen, blasts: list[Blast]) -> None:
    if squares := frozenset(square for blast in blasts for square in blast.squares):
        pen.fill(squares, Theme.EXTRA, "hatch")
        pen.outline(squares, Theme.EXTRA, share=0.05)
    for blast in blasts:
        pen.pill(str(blast.damage.dice), Vector2(blast.unit.square) + (0, 0.45), Theme.EXTRA)


def _draw_shove(pen: Pen, figures: Figures, battle: Battle, target: Unit, shove: Shove) -> None:
    end = shove.path[-1] if shove.path else target.square
    if shove.path:
        pen.line([Vector2(target.square).move_towards(shove.path[0], 0.45), *shove.path], Theme.EXTRA)
        figures.draw_ghost(pen, battle, Vector2(end), target.heading, target)
    if shove.into_pit:
        pen.pill("Out", Vector2(end) + (0, 0.45), Theme.THREAT)
    elif shove.obstacle is not None:
        impact = Vector2(end).lerp(shove.obstacle, 0.55)
        pen.chevron(impact, end.heading_to(shove.obstacle), Theme.EXTRA, 0.26)
        pen.pill(f"Slam {SLAM_DAMAGE}", impact - (0, 0.75), Theme.EXTRA)


def draw_hazards(pen: Pen, battle: Battle, route: Route) -> None:
    for square in smashed_by(battle, battle.mover, route.steps):
        pen.cross(square, Theme.EXTRA, 0.16)
    for count, hazard in met_along(battle, battle.mover, route.steps):
        square = route.steps[count - 1].square
        if isinstance(hazard.cause, Unit):
            pen.dashes([hazard.cause.square, square], Theme.THREAT)
            word = "Attacked"
        else:
            word = f"Fire {FIRE_DAMAGE}" if hazard.cause is Trail.FIRE else "Skids"
        pen.corners(square, Theme.THREAT)
        pen.pill(word, Vector2(square) - (0, 0.5), Theme.THREAT)
