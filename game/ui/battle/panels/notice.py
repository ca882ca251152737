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
    return _banner(animator.banner, objective_text(battle, viewer) if opening else "")


def _banner(banner: Banner, goal: str) -> Widget:
    colour = Theme.SIDES_LIGHT[banner.side] if banner.side else Theme.TEXT
    heading = Row(
        [side_emblem(banner.side, 26) if banner.side else None, Label(banner.text, "title", colour)], gap=10
    )
    reminder = Label(goal, "heading", Theme.EXTRA, wrap=True) if goal else None
    return Panel([heading, reminder], padding=(26, 8), gap=0, align="centre")
