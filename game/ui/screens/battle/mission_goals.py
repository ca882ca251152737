"""The bonus goals of a campaign's mission, under the battle's title."""

from contextlib import suppress
from functools import partial

from game.content.errors import BadFileError
from game.content.muster import replaceable
from game.play.campaign.goals_met import GoalsMet
from game.play.campaign.progress import PLAYER, Campaign
from game.play.campaign.store import file_of
from game.play.match import Match
from game.rules.secrets import secrecy
from game.text.awards import AWARD_NAMES
from game.text.words import listed
from game.ui.battle.board_view import BoardView
from game.ui.battle.hud import Hud
from game.ui.common.bonus_goals import BonusGoalsScreen, Prospects, goal_line, prospects
from game.ui.kit import Column, Host, Label, Link, Panel, Row, Theme, Widget


class MissionGoals:
    """It shows nothing in a battle that counts for no campaign."""

    def __init__(self, app: Host, match: Match, view: BoardView, hud: Hud) -> None:
        self._app, self._view, self._hud = app, view, hud
        self._squad: list[Prospects] = []
        self._shown = 0  # the member who acted last
        if (campaign := _campaign_at_stake(match)) is None:
            return
        paid = {member.sheet.name: member.paid for member in campaign.squad}
        self._met, opening = GoalsMet(match), secrecy.view(match.opening, PLAYER)
        self._met.catch_up()
        self._squad = [
            prospects(opening, unit, self._met.by(unit), paid[unit.name])
            for unit in replaceable(opening, PLAYER)
        ]

    def follow(self) -> bool:
        """Call once the board has shown all that has happened. Returns whether the panel has changed."""
        if not self._squad or not self._met.catch_up():
            return False
        before = self._squad
        self._squad = [own._replace(earned=self._met.by(own.unit)) for own in before]
        news = [
            f"{new.unit.name} earns a Spark Point for {AWARD_NAMES[goal.award].lower()}"
            for old, new in zip(before, self._squad, strict=True)
            for goal in new.goals
            if new.is_met(goal) and not old.is_met(goal)
        ]
        if news:
            self._app.toast(f"Bonus goal: {listed(news)}.")
        return before != self._squad

    def panel(self, *, folded: bool) -> Widget | None:
        """Folded, it is only its heading, which leaves room for a briefing or a tip."""
        if not self._squad:
            return None
        acting = self._view.battle.turn.unit
        self._shown = next((at for at, own in enumerate(self._squad) if own.unit.id == acting), self._shown)
        own, folded = self._squad[self._shown], folded or self._hud.compact
        return self._hud.cached("bonus goals", partial(self._panel, own, folded), own, folded)

    def _panel(self, own: Prospects, folded: bool) -> Widget:
        heading = [
            Label(f"BONUS GOALS · {own.unit.name.upper()}", "section", Theme.EXTRA, ellipsis=True, grow=1),
            Label(f"{sum(map(own.is_met, own.goals))} of {len(own.goals)}", "chip", Theme.MUTED),
        ]
        lines = [] if folded else [goal_line(self._app, own, goal) for goal in own.goals]
        link = Link(
            Column([Row(heading), *lines], gap=1),
            lambda: self._app.push(BonusGoalsScreen(self._squad)),
            hint="Every way to earn them, for the whole squad",
            id="bonus goals",
        )
        return Panel([link], width=self._hud.left_width, padding=(12, 6))


def _campaign_at_stake(match: Match) -> Campaign | None:
    with suppress(BadFileError):  # loading the save has said what is wrong with the campaign
        if match.stake is not None and (campaign := file_of(match.stake).campaign).counts(match):
            return campaign
    return None
