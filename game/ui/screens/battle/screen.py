"""A match being played, by people at this screen and by the computer."""

from collections.abc import Sequence
from functools import partial

import pygame

from game import ai
from game.model.events import TurnBegan
from game.play.background import BackgroundTask
from game.play.computer_turns import ComputerTurns
from game.play.hot_seat import HotSeat
from game.play.match import HUMAN, Final, Match
from game.rules.actions import Command, EndTurn
from game.rules.secrets import secrecy
from game.text.hints import hint
from game.text.narration import story
from game.text.notes import Note
from game.ui.battle.animation.animator import Banner
from game.ui.battle.auto_end import AutoEnd
from game.ui.battle.board_view import IDLE_RATE, BoardView, usual_speed
from game.ui.battle.curtain import Curtain, Recap, worth_recapping
from game.ui.battle.hud import TOASTS_AT, Hud
from game.ui.battle.order_display import SKIP, OrderDisplay, order_topic
from game.ui.battle.order_input import OrderInput
from game.ui.battle.panels.strip import briefing
from game.ui.battle.panels.tips import Tips
from game.ui.board.repainting import picture_of
from game.ui.board.snapshot import snapshot
from game.ui.common import saving
from game.ui.kit import Button, Row, Screen, Widget
from game.ui.screens.battle.pause import PauseScreen
from game.ui.screens.battle.result import ResultScreen

_FINAL = {
    Final.NOTHING_DONE: "There is nothing to undo.",
    Final.DICE_ROLLED: "The last order rolled dice, so it stands.",
    Final.SECRETS: "Enemies may be hidden, so every order stands.",
    Final.COMPUTER_MOVED: "Nothing has been done since the computer moved.",
    Final.BATTLE_OVER: "The battle is over.",
}
_COMPUTER_PACE = 1.3
_OVERVIEW = 640  # pixels along the board's longer side


class BattleScreen(Screen):
    music = "battle"
    arrows_move_focus = False
    idle_rate = IDLE_RATE
    toasts_at = TOASTS_AT

    def __init__(self, match: Match) -> None:
        self.match = match
        self.hot_seat = HotSeat(match)
        self._computer = ComputerTurns(match)
        self._hint: BackgroundTask[tuple[Command, ai.Reason]] = BackgroundTask()
        self._briefed = False
        self._unsaved = False
        self._finished = False

    def on_open(self) -> None:
        app, stage, match, seat = self.app, self.stage, self.match, self.hot_seat
        fresh = len(match.history) == 1
        start = secrecy.view(match.opening, seat.viewer) if fresh else seat.view
        self.view = BoardView(
            app, stage, picture_of(match), start, viewer=lambda: seat.viewer, speed=self._speed
        )
        self.view.playback.log = [] if fresh else self._story()
        self.orders = OrderInput(app, stage, self.view, lambda: seat.viewer_to_play, self._give)
        self.hud = Hud(app, stage, self.view, partial(order_topic, self.orders))
        self.auto_end = AutoEnd(app, stage, self.orders, self._end_turn)
        self.parts = self.view, self.hud, self.orders, self.auto_end
        self._order_display = OrderDisplay(self.orders, self.view, self.hud)
        self.tips = Tips(app, stage)
        self.view.centre(at_once=True)
        self._play_from(0 if fresh else len(match.history))

    def on_leave(self) -> None:
        self._stop_thinking()

    def on_close(self) -> None:
        if self.match.battle.result is None:
            saving.autosave(self)
        elif not self._finished:
            saving.finish(self)

    def build(self) -> Widget:
        view, final = self.view, self.match.why_final()
        shows = final, self.match.can_redo, self.orders.builder is None, self.orders.shows_threat
        tools = self.hud.cached("tools", partial(self._tools, final), *shows)
        waiting = SKIP if view.busy else "is thinking…" if self._computer_acts else "to play"
        return self.hud.build(self.hud.headline(self._aside()), [tools], self._order_display.panels(waiting))

    def update(self, seconds: float) -> None:
        self._computer.think()
        super().update(seconds)
        if self.view.busy:
            return
        if self._unsaved:
            self._unsaved = False
            saving.autosave(self)
        if self.match.battle.result is not None:
            self._finish()
        elif self.match.player != HUMAN:
            if (command := self._computer.command()) is not None:
                self._give([command])
        elif not self._hand_over():
            self._take_hint()
            if not self._briefing_shows:
                self.tips.follow(self.view.battle, self.view.playback.log)

    def on_action(self, name: str) -> None:
        if name == "quick_save":
            saving.quick_save(self)
        elif name == "quick_load":
            saving.quick_load(self)
        elif not self.a_part_takes(name) and name == "back":
            self._open_menu()

    def thumbnail(self) -> pygame.Surface:
        if (public := self.hot_seat.public_view()) is None:
            return self.view.screenshot(self.view.battle)
        # The whole board, since even where the camera points would tell.
        square = max(1, _OVERVIEW // max(public.board.width, public.board.height))
        return snapshot(public, self.view.scene.picture, self.app.sprites, self.theme, square)

    @property
    def _computer_acts(self) -> bool:
        actor = self.view.battle.units.get(self.view.battle.turn.unit)
        return actor is not None and actor.side not in self.hot_seat.people

    @property
    def _briefing_shows(self) -> bool:
        return bool(self.view.battle.briefing) and self.view.battle.round <= 1 and not self._briefed

    def _speed(self) -> float | None:
        usual = usual_speed(self.app)
        return usual * _COMPUTER_PACE if usual and self._computer_acts else usual

    def _aside(self) -> Widget | None:
        if self._briefing_shows:
            viewer, close = self.hot_seat.viewer, partial(setattr, self, "_briefed", True)
            return self.hud.cached("briefing", partial(briefing, self.view.battle, viewer, close), viewer)
        return self.hud.cached("tip", self.tips.card, self.tips.showing, self.app.settings.tips)

    def _tools(self, final: Final | None) -> Widget:
        ctx, hint = self.hud.ctx, f"Menu ({self.app.keys.label('back')})"
        no_hint = None if self.orders.builder else "Hints are for your own turn."
        no_redo = None if self.match.can_redo else "There is nothing to redo."
        threat = ctx.tool_button("threat", "Enemy threat", self.orders.toggle_threat)
        threat.selected = self.orders.shows_threat
        buttons = [
            threat,
            ctx.tool_button("hint", "Hint", self._ask_for_hint, no_hint),
            ctx.tool_button("undo", "Undo", self._undo, _FINAL[final] if final else None),
            ctx.tool_button("redo", "Redo", self._redo, no_redo),
            Button("", self._open_menu, icon=ctx.glyph("menu"), hint=hint, width=38, id="menu"),
        ]
        return Row(buttons, gap=4)

    def _open_menu(self) -> None:
        self.app.push((ResultScreen if self._finished else PauseScreen)(self))

    def _ask_for_hint(self) -> None:
        self.app.toast("Thinking…")
        self._hint.start(self.orders.builder, partial(ai.advise, self.hot_seat.view))

    def _take_hint(self) -> None:
        if self.orders.builder and (advice := self._hint.result(self.orders.builder)):
            self.orders.suggest(advice[0], hint(advice[1], self.view.battle))
            self.app.toast_text = None

    def _stop_thinking(self) -> None:
        self._hint.cancel()
        self._computer.cancel()

    def _give(self, commands: Sequence[Command]) -> None:
        if self.auto_end.has_just_ended and self.match.player == HUMAN and list(commands) == [EndTurn()]:
            return
        self._stop_thinking()
        before = len(self.match.history)
        self.auto_end.armed = self.match.player == HUMAN
        self.match.order(*commands)
        self._play_from(before)

    def _end_turn(self) -> None:
        self.orders.reset()
        before = len(self.match.history)
        self.match.end_spent_turn()
        self._play_from(before)
        self.refresh()

    def _undo(self) -> None:
        self._stop_thinking()
        self.auto_end.armed = False
        self.match.undo()
        self.hot_seat.follow_undo()
        self.view.playback.jump(self.hot_seat.view, self._story())
        self.view.camera.show([self.view.battle.actor.square], asked=True)
        self.orders.follow_turn()

    def _redo(self) -> None:
        self._stop_thinking()
        before = len(self.match.history)
        self.match.redo()
        self._play_from(before)
        self.orders.follow_turn()

    def _play_from(self, entry: int) -> None:
        """Play the history from this entry on as the viewer sees it, with any secret turns that follow."""
        self._computer.play_secret_turns(self.hot_seat.viewer)
        self.view.playback.add(self.match.witnessed(self.hot_seat.viewer, since=entry))
        events = (event for each in self.match.history[entry:] for event in each.events)
        self._unsaved |= any(isinstance(event, TurnBegan) for event in events)

    def _story(self) -> list[Note]:
        viewer = self.hot_seat.viewer
        return story(secrecy.view(self.match.opening, viewer), self.match.witnessed(viewer))

    def _hand_over(self) -> bool:
        """Pass the screen to whoever is to play. Returns whether a curtain has come down."""
        playback = self.view.playback
        if (change := self.hot_seat.hand_over(len(playback.log))) is None:
            return False
        side = self.match.battle.sides[change.side]
        if change.curtain:
            self.app.toast_text = self.tips.showing = None  # either could tell of this player's secrets
            self.refresh()
            self.app.push(Curtain(side, partial(self._lift_curtain, change.side)))
        else:
            if self.hot_seat.logs_differ:
                playback.log = self._story()
            playback.animator.banner = Banner(f"{side.name} to play", change.side, 2)
        self.orders.follow_turn()
        return change.curtain

    def _lift_curtain(self, side: int) -> None:
        unread = self.hot_seat.lift_curtain(side)
        # Whatever the last player was looking at, or being told about, would be a clue.
        self.view.forget_pointing()
        self.orders.refused = None
        self.view.playback.jump(self.hot_seat.view, self._story())
        self.view.centre(at_once=True)
        if news := worth_recapping(self.view.playback.log[unread:]):
            self.app.push(Recap(news, self.view.foes))

    def _finish(self) -> None:
        if not self._finished:
            self._finished = True
            self.app.sound.play("defeat" if self.hot_seat.everyone_lost else "victory")
            saving.finish(self)
            self._open_menu()
