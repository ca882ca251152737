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
from game.play.series import standing
from game.rules.actions import Command, EndTurn
from game.rules.dice import DieWantedError
from game.rules.secrets import secrecy
from game.text.hints import hint
from game.text.objectives import briefing_for
from game.ui.battle.animation.animator import Banner
from game.ui.battle.auto_end import AutoEnd
from game.ui.battle.board_view import IDLE_RATE, BoardView, usual_speed
from game.ui.battle.curtain import RECAP_TITLE, Curtain, Recap, worth_recapping
from game.ui.battle.die_prompt import DiePrompt
from game.ui.battle.hud import TOASTS_AT, Hud
from game.ui.battle.order_display import SKIP, OrderDisplay, order_topic
from game.ui.battle.order_input import OrderInput
from game.ui.battle.panels.strip import briefing
from game.ui.battle.panels.tips import Tips
from game.ui.battle.turn_clock import TurnClock
from game.ui.board.repainting import picture_of
from game.ui.board.snapshot import snapshot
from game.ui.common import saving
from game.ui.common.series import series_line
from game.ui.kit import Button, Column, Label, Panel, Row, Screen, Theme, Widget
from game.ui.screens.battle.feed import EventFeed
from game.ui.screens.battle.mission_goals import MissionGoals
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
    autosaves = True

    def __init__(self, match: Match) -> None:
        self.match = match
        self.hot_seat = HotSeat(match)
        self._computer = ComputerTurns(match)
        self._hint: BackgroundTask[tuple[Command, ai.Reason]] = BackgroundTask()
        self._briefed: set[int] = set()
        self._recapping = False
        self._saved = len(match.history) * (len(match.history) > 1)  # entries
        self._finished = False

    def on_open(self) -> None:
        app, stage, match, seat = self.app, self.stage, self.match, self.hot_seat
        shown = len(match.history) if len(match.history) > 1 else 0
        start = secrecy.view(match.position(shown), seat.viewer)
        self.view = BoardView(
            app, stage, picture_of(match), start, viewer=lambda: seat.viewer, speed=self._speed
        )
        self._feed = EventFeed(match, seat, self.view.playback)
        self._feed.jump(shown)
        self.orders = OrderInput(app, stage, self.view, lambda: seat.viewer_to_play, self._give)
        self.hud = Hud(app, stage, self.view, partial(order_topic, self.orders))
        self.auto_end = AutoEnd(app, stage, self.orders, self._end_turn)
        self.clock = TurnClock(app, stage, self.orders, lambda: match.setup.clock)
        self.dice = DiePrompt(app, stage, self._wanted, self._answer, lambda: self.view.busy)
        self.parts = self.view, self.hud, self.orders, self.auto_end, self.clock, self.dice
        self._order_display = OrderDisplay(self.orders, self.view, self.hud)
        self.tips = Tips(app, stage)
        self.goals = MissionGoals(app, match, self.view, self.hud)
        self.view.centre(at_once=True)
        self._play_on()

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
        panels = self._order_display.panels(
            f"played while you were away. {SKIP}" if self._recapping else waiting
        )
        if prompt := self.dice.panel(view.battle, self._way_back_from_dice()):
            panels = panels._replace(controls=prompt)
        corner = Column([tools, self.clock.panel()], align="end")
        aside = self._aside()
        headline = self.hud.headline(self.goals.panel(folded=aside is not None), aside)
        return self.hud.build(headline, [corner], panels)

    def update(self, seconds: float) -> None:
        self._computer.think()
        super().update(seconds)
        if self.view.busy:
            return
        self._recapping = False
        if self.goals.follow():
            self.refresh()
        self._autosave_at_a_new_turn()
        if self.match.unfinished:
            return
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
        battle, side = self.view.battle, self.hot_seat.viewer
        unread = side in battle.sides and side not in self._briefed and battle.round <= 1
        return unread and bool(briefing_for(battle, side))

    def _speed(self) -> float | None:
        usual = usual_speed(self.app)
        return usual * _COMPUTER_PACE if usual and self._computer_acts else usual

    def _aside(self) -> Widget | None:
        if self._briefing_shows:
            viewer = self.hot_seat.viewer
            close = partial(self._briefed.add, viewer)
            aside = self.hud.cached("briefing", partial(briefing, self.view.battle, viewer, close), viewer)
        else:
            aside = self.hud.cached("tip", self.tips.card, self.tips.showing, self.app.settings.tips)
        if (now := standing(self.match)) is None or self.match.battle.result:
            return aside
        line = Label(series_line(now), "chip", Theme.EXTRA, ellipsis=True)
        return Column(
            [Panel([line], width=self.hud.left_width, padding=(12, 3), id="series"), aside], align="start"
        )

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
        self.app.push(ResultScreen(self) if self._finished else PauseScreen(self, self._stop))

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
        self.auto_end.armed = self.match.player == HUMAN
        self.match.order(*commands)
        self._play_on()

    def _stop(self, command: Command) -> None:
        """Concede or finish, from the menu."""
        self._stop_thinking()
        self.orders.reset()
        self.view.playback.skip()
        if self.match.unfinished:
            self._feed.jump(len(self.match.history))
        self.match.order(command)
        self._play_on()
        while self.app.screen is not self:
            self.app.pop()

    def _wanted(self) -> DieWantedError | None:
        return self.match.unfinished.wanted if self.match.unfinished else None

    def _answer(self, face: int) -> None:
        self.match.answer(face)
        self._play_on()

    def _way_back_from_dice(self) -> Button | None:
        if self.match.can_call_off:
            return Button("Cancel", self._take_back_faces, action="back", shows_key=False, id="cancel")
        typed = self.match.unfinished and self.match.unfinished.rolls.faces
        hint = "Give this order's dice again, from the first"
        return Button("Again", self._take_back_faces, hint=hint, id="again") if typed else None

    def _take_back_faces(self) -> None:
        self.match.take_back_faces()
        self.auto_end.armed = False
        self._feed.jump(len(self.match.history))
        self._play_on()

    def _end_turn(self) -> None:
        self.orders.reset()
        self.match.end_spent_turn()
        self._play_on()
        self.refresh()

    def _undo(self) -> None:
        self._stop_thinking()
        self.auto_end.armed = False
        self.match.undo()
        self.hot_seat.follow_undo()
        self._saved = min(self._saved, len(self.match.history))
        self._feed.jump(len(self.match.history))
        self.view.camera.show([self.view.battle.actor.square], asked=True)
        self.orders.follow_turn()

    def _redo(self) -> None:
        self._stop_thinking()
        self.match.redo()
        self._play_on()
        self.orders.follow_turn()

    def _play_on(self) -> None:
        """Play what is new as the viewer sees it, with any secret turns that follow."""
        self._computer.play_secret_turns(self.hot_seat.viewer)
        self._feed.catch_up()

    def _autosave_at_a_new_turn(self) -> None:
        fresh, self._saved = self.match.history[self._saved :], len(self.match.history)
        if any(isinstance(event, TurnBegan) for entry in fresh for event in entry.events):
            saving.autosave(self)

    def _hand_over(self) -> bool:
        """Pass the screen to whoever is to play. Returns whether a curtain has come down, or is about to."""
        playback = self.view.playback
        if (change := self.hot_seat.hand_over()) is None:
            return False
        if change.curtain and change.side != self.hot_seat.viewer and playback.animator.tray.unread:
            return True
        side = self.match.battle.sides[change.side]
        if change.curtain:
            self.app.toast_text = self.tips.showing = None  # either could tell of this player's secrets
            self.refresh()
            menu = partial(PauseScreen, self, self._stop, curtained=True)
            self.app.push(
                Curtain(side, partial(self._lift_curtain, change.side), lambda: self.app.push(menu()))
            )
        else:
            if self.hot_seat.logs_differ:
                playback.log = self._feed.log(len(self.match.history))
            self.view.pointer.forget()
            playback.animator.banner = Banner(f"{side.name} to play", change.side, 2)
        self.orders.follow_turn()
        return change.curtain

    def _lift_curtain(self, side: int) -> None:
        """The side then watches what it has missed."""
        since, now = self.hot_seat.lift_curtain(side), len(self.match.history)
        # Whatever the last player was looking at, or being told about, would be a clue.
        self.view.forget_pointing()
        self.orders.refused = None
        news = worth_recapping(self._feed.log(now)[len(self._feed.log(since)) :])
        self._recapping = bool(news) and usual_speed(self.app) is not None
        self._feed.jump(since if self._recapping else now)
        self.view.centre(at_once=True)
        self._feed.catch_up()
        if self._recapping:
            self.view.playback.animator.banner = Banner(RECAP_TITLE, side, 2)
        elif news:
            self.app.push(Recap(news, self.view.foes))

    def _finish(self) -> None:
        if not self._finished:
            self._finished = True
            self.app.toast_text = None  # it would lie over the result's heading
            self.app.sound.play("defeat" if self.hot_seat.everyone_lost else "victory")
            saving.finish(self)
            self._open_menu()
