"""Passing a match's events on to the board, as the side at the screen is shown them."""

from game.model.events import Event
from game.play.hot_seat import HotSeat
from game.play.match import Match
from game.rules.secrets import secrecy
from game.text.narration import story
from game.text.notes import Note
from game.ui.battle.animation.playback import Playback


class EventFeed:
    def __init__(self, match: Match, seat: HotSeat, playback: Playback) -> None:
        self._match, self._seat, self._playback = match, seat, playback
        self._entries = 0  # how much of the history has been passed on
        self._ahead = 0  # and how many events of an order that was waiting for a real die

    def catch_up(self) -> None:
        """Play all that is new."""
        match, viewer = self._match, self._seat.viewer
        waiting: tuple[Event, ...] = ()
        if match.unfinished is not None:
            waiting = secrecy.witnessed(match.battle, match.unfinished.wanted.events, viewer)
        self._playback.add((*match.witnessed(viewer, since=self._entries), *waiting)[self._ahead :])
        self._entries, self._ahead = len(match.history), len(waiting)

    def jump(self, entries: int) -> None:
        """Show the position after so many entries of the history, with its log."""
        self._entries, self._ahead = entries, 0
        view = secrecy.view(self._match.position(entries), self._seat.viewer)
        self._playback.jump(view, self.log(entries))

    def log(self, entries: int) -> list[Note]:
        match, viewer = self._match, self._seat.viewer
        events = (event for entry in match.history[:entries] for event in entry.events)
        return story(secrecy.view(match.opening, viewer), secrecy.witnessed(match.opening, events, viewer))
