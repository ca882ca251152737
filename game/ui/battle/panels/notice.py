"""What shows for a moment under the initiative strip: the dice, or else a banner."""

from game.model.battle import Battle
from game.text.objectives import objective_text
from game.ui.battle.animation.animator import Animator, Banner
from game.ui.battle.panels.context import side_emblem
from game.ui.battle.panels.dice import dice_tray
from game.ui.kit import Label, Panel, Row, Theme, Widget

_TRAY_WIDTH = 440


def notice(theme: Theme, animator: Animator, battle: Battle, viewer: int) -> Widget | None:
    if animator.tray.rolls:
        sides = animator.foes()
        foes = {unit.id for unit in battle.units.values() if battle.side_of(unit) in sides}
        return dice_tray(theme, animator.tray, _TRAY_WIDTH, foes)
    if animator.banner is None:
        return None
    opening = battle.round == 1 and viewer in battle.sides
    return _banner(
        animator.banner,
        battle.colour(animator.banner.side),
        objective_text(battle, viewer) if opening else "",
    )


def _banner(banner: Banner, colour: int, goal: str) -> Widget:
    ink = Theme.SIDES_LIGHT[colour] if colour else Theme.TEXT
    heading = Row([side_emblem(colour, 26) if colour else None, Label(banner.text, "title", ink)], gap=10)
    reminder = Label(goal, "heading", Theme.EXTRA, wrap=True) if goal else None
    return Panel([heading, reminder], padding=(26, 8), gap=0, align="centre")
