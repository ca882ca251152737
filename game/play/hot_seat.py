"""Who may see the screen, when several people share it."""

from typing import NamedTuple

from game.model.battle import Battle
from game.model.unit import NEUTRAL
from game.play.match import HUMAN, Match
from game.rules.secrets.views import in_doubt


class HandOver(NamedTuple):
    """The screen passes to a side: at once, or with a `curtain` only when that is lifted."""

    side: int
    curtain: bool


class HotSeat:
    """`viewer` is the side whose view is on screen. It is `NEUTRAL` until a first curtain is lifted."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.people = match.people
        first = self._to_play(otherwise=min(self.people or match.players))
        self.viewer = NEUTRAL if any(self._keep_secrets(first, other) for other in self.people) else first
        self._in_private = False  # the others have been told to look away

    @property
    def view(self) -> Battle:
        return self._match.view(self.viewer)

    @property
    def viewer_to_play(self) -> bool:
        match = self._match
        return match.player == HUMAN and match.battle.actor.side == self.viewer and not match.unfinished

    @property
    def everyone_lost(self) -> bool:
        result = self._match.battle.result
        return bool(result and self.people and not set(result.winners) & set(self.people))

    @property
    def logs_differ(self) -> bool:
        """Whether anything has ever been secret, so that one side's log won't do for another."""
        return any(self._match.position(entries).has_secrets for entries in range(len(self._match.history)))

    def public_view(self) -> Battle | None:
        """All that a save's thumbnail may show, since anyone may open the list. None if nothing is secret."""
        secret = any(self._keep_secrets(one, other) for one in self.people for other in self.people)
        return self._match.view(NEUTRAL) if secret else None

    def hand_over(self) -> HandOver | None:
        """Pass the screen to whoever is to play, if need be."""
        side = self._to_play(otherwise=self.viewer)
        overlooked = not self._in_private and self._has_a_secret(side)
        if side == self.viewer and not overlooked:
            return None
        if overlooked or self._keep_secrets(self.viewer, side):
            return HandOver(side, curtain=True)
        self._in_private &= self._match.battle.same_team(self.viewer, side)
        self.viewer = side
        return HandOver(side, curtain=False)

    def lift_curtain(self, side: int) -> int:
        """Give a side the screen. Returns the entry of the history at which its recap starts.

        That is the first order of another person's since the side's last: it had the screen until then.
        """
        self.viewer, self._in_private = side, True
        match, since = self._match, len(self._match.history)
        for index in reversed(range(1, len(match.history))):
            acted = match.position(index).actor.side
            if acted == side:
                return since
            if acted in self.people:
                since = index
        return 1

    def follow_undo(self) -> None:
        """No curtain is needed: nothing can be undone while there are secrets."""
        self.viewer = self._to_play(otherwise=self.viewer)

    def _to_play(self, otherwise: int) -> int:
        battle = self._match.battle
        return battle.actor.side if battle.under_way and battle.actor.side in self.people else otherwise

    def _keep_secrets(self, one: int, other: int) -> bool:
        battle = self._match.battle
        return not battle.same_team(one, other) and (in_doubt(battle, one) or in_doubt(battle, other))

    def _has_a_secret(self, side: int) -> bool:
        """Whether one of its units is hidden or disguised from another person at this screen."""
        battle = self._match.battle
        rivals = any(not battle.same_team(side, other) for other in self.people)
        return rivals and any(unit.concealed for unit in battle.fighters(side))
