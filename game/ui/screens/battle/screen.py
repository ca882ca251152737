"""A match being played, by people at this screen and by the computer."""

from collections.abc import Sequence
from functools import partial
from time import monotonic

import pygame

from game import ai
from game.model.battle import Battle
from game.model.events import TurnBegan
from game.model.unit import NEUTRAL
from game.play.match import HUMAN, Final, Match
from game.rules.actions import Command
from game.rules.secrets import secrecy
from game.rules.secrets.views import in_doubt, unknown
from game.text.hints import hint
from game.text.narration import story
from game.text.notes import Note
from game.ui.battle.animation.animator import Banner
from game.ui.battle.commanding import Commanding
from game.ui.battle.curtain import Curtain, Recap, worth_recapping
from game.ui.battle.panels.strip import briefing
from game.ui.battle.panels.tips import Tips
from game.ui.battle.thinking import Thought
from game.ui.board.map_picture import MapPicture
from game.ui.board.repainting import picture_of
from game.ui.board.snapshot import snapshot
from game.ui.common import saving
from game.ui.kit import Button, Row, Widget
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
_SECRET_PATIENCE = 0.25  # seconds for which a frame may be held back
_OVERVIEW = 640  # pixels along the board's longer side


class BattleScreen(Commanding):
    rests = True

    def __init__(self, match: Match) -> None:
        self.match = match
        self._people = [side for side, player in sorted(match.players.items()) if player == HUMAN]
        self._viewer = self._next_viewer(min(self._people or match.players))
        self._told: dict[int, int] = {}  # by side, how long its log was when it last had the screen
        if any(self._keeps_secrets(self._viewer, other) for other in self._people):
            self._viewer = NEUTRAL
        self._in_private = False  # the others have been told to look away
        self._thought: Thought[Command] = Thought()
        self._hint: Thought[tuple[Command, ai.Reason]] = Thought()
        # How many commands each order was, so that one undo takes back one click.
        self._batches: list[int] = []
        self._undone_batches: list[int] = []
        self._briefed = False
        self._unsaved = False
        self._finished = False
        self.tips = Tips(self)

    @property
    def viewer(self) -> int:
        return self._viewer

    @property
    def speed(self) -> float | None:
        usual, actor = super().speed, self.shown.units.get(self.shown.turn.unit)
        return usual * _COMPUTER_PACE if usual and actor and actor.side not in self._people else usual

    def opening(self) -> tuple[MapPicture, Battle, list[Note]]:
        fresh = len(self.match.history) == 1
        start = secrecy.view(self.match.opening, self.viewer)
        picture = picture_of(self.match)
        return (picture, start, []) if fresh else (picture, self.match.view(self.viewer), self._story())

    def on_open(self) -> None:
        super().on_open()
        if len(self.match.history) == 1:
            self._show()
        self._slip_secret_turns_by()

    def on_close(self) -> None:
        if self.match.battle.result is None:
            saving.autosave(self)
        elif not self._finished:
            saving.finish(self)

    def awaits_player(self) -> bool:
        return self.match.player == HUMAN and self.match.battle.actor.side == self.viewer

    def thumbnail(self) -> pygame.Surface:
        """Either player may open the list of saves, so the picture holds only what all can see."""
        if any(self._keeps_secrets(one, other) for one in self._people for other in self._people):
            # Even where the camera points would tell.
            public = self.match.view(NEUTRAL)
            square = max(1, _OVERVIEW // max(public.board.width, public.board.height))
            return snapshot(public, self.scene.picture, self.app.sprites, self.theme, square)
        picture = pygame.Surface(self.app.surface.size, 0, 32)
        self.scene.draw(picture, self.shown)
        return picture

    def waiting_text(self) -> str:
        if self.playback.busy:
            return super().waiting_text()
        return "to play" if self.shown.actor.side in self._people else "is thinking…"

    def give(self, commands: Sequence[Command]) -> None:
        for command in commands:
            self.match.order(command)
            self._show()
        self._batches.append(len(commands))
        self._undone_batches.clear()
        self._slip_secret_turns_by()

    def update(self, seconds: float) -> None:
        match = self.match
        self._think()
        super().update(seconds)
        if self.playback.busy:
            return
        if self._unsaved:
            self._unsaved = False
            saving.autosave(self)
        if match.battle.result is not None:
            self._finish()
        elif match.player == HUMAN:
            self._hand_over()
            self._take_hint()
            if not self._briefing_shows:
                self.tips.follow(self.shown, self.playback.log)
        elif (command := self._thought.answer(match.battle)) is not None:
            self.give([command])

    @property
    def _briefing_shows(self) -> bool:
        return bool(self.shown.briefing) and self.shown.round <= 1 and not self._briefed

    def aside(self) -> Widget | None:
        if self._briefing_shows:
            close = partial(setattr, self, "_briefed", True)
            return self.keep("briefing", partial(briefing, self.shown, self.viewer, close), self.viewer)
        return self.keep("tip", self.tips.card, self.tips.showing, self.app.settings.tips)

    def on_back(self) -> None:
        self.app.push((ResultScreen if self._finished else PauseScreen)(self))

    def on_action(self, name: str) -> None:
        if name == "quick_save":
            saving.quick_save(self)
        elif name == "quick_load":
            saving.quick_load(self)
        else:
            super().on_action(name)

    def tools(self) -> list[Widget | None]:
        final = self.match.why_final()
        return [
            self.keep("tools", partial(self._tools, final), final, self.match.can_redo, self.builder is None)
        ]

    def _tools(self, final: Final | None) -> Widget:
        keys = self.app.keys
        tools = (
            ("hint", "Hint", self.ask_for_hint, None if self.builder else "Hints are for your own turn."),
            ("undo", "Undo", self.undo, _FINAL[final] if final else None),
            ("redo", "Redo", self.redo, None if self.match.can_redo else "There is nothing to redo."),
            ("menu", "Menu", self.on_back, None),
        )
        buttons = [
            Button(
                "",
                use,
                icon=self.ctx.glyph(name),
                action=None if name == "menu" else name,
                shows_key=False,
                refusal=refusal,
                hint=f"{label} ({keys.label('back' if name == 'menu' else name)})",
                width=38,
                id=label,
            )
            for name, label, use, refusal in tools
        ]
        return Row(buttons, gap=4)

    def ask_for_hint(self) -> None:
        self.app.toast("Thinking…")
        self._hint.begin(self.builder, partial(ai.advise, self.match.view(self.viewer)))

    def _take_hint(self) -> None:
        if self.builder and (advice := self._hint.answer(self.builder)):
            self.builder.suggest(advice[0], hint(advice[1], self.shown))
            self.app.toast_text, self.more_open = None, False
            self.camera.show([self.builder.locked_at])
            self.refresh()

    def undo(self) -> None:
        count, done = self._batches.pop() if self._batches else 1, 0
        while done < count and self.match.why_final() is None:
            self.match.undo()
            done += 1
        self._undone_batches.append(done)
        self._viewer = self._next_viewer(self._viewer)
        self.playback.jump(self.match.view(self.viewer), self._story())
        self.camera.show([self.shown.actor.square])
        self.follow_turn()

    def redo(self) -> None:
        self._batches.append(count := self._undone_batches.pop() if self._undone_batches else 1)
        for _ in range(count):
            self.match.redo()
            self._show()
        self.follow_turn()

    def _show(self) -> None:
        """Play the latest order, as the viewer sees it."""
        self.playback.add(self.match.witnessed(self.viewer, since=len(self.match.history) - 1))
        self._unsaved |= any(isinstance(event, TurnBegan) for event in self.match.history[-1].events)

    def _think(self) -> bool:
        """Set the computer thinking, if the next order is its own."""
        match = self.match
        if due := match.battle.under_way and match.player != HUMAN:
            thinker = ai.computer(match.player, match.seed)
            self._thought.begin(match.battle, partial(thinker.choose, match.view(match.battle.actor.side)))
        return due

    def _slip_secret_turns_by(self) -> None:
        """Play the computer's secret units between two frames: a pause would show that they are there."""
        match, deadline = self.match, monotonic() + _SECRET_PATIENCE
        while match.battle.turn.unit in unknown(match.battle, self.viewer) and self._think():
            command = self._thought.answer(match.battle, max(0, deadline - monotonic()))
            if command is None:
                return
            match.order(command)
            self._show()

    def _story(self) -> list[Note]:
        return story(secrecy.view(self.match.opening, self.viewer), self.match.witnessed(self.viewer))

    def _keeps_secrets(self, one: int, other: int) -> bool:
        battle = self.match.battle
        return not battle.same_team(one, other) and (in_doubt(battle, one) or in_doubt(battle, other))

    def _has_a_secret(self, side: int) -> bool:
        """Whether one of its units is hidden or disguised from another person at this screen."""
        battle = self.match.battle
        rivals = any(not battle.same_team(side, other) for other in self._people)
        return rivals and any(unit.concealed for unit in battle.fighters(side))

    def _had_secrets(self) -> bool:
        return any(self.match.position(entries).has_secrets for entries in range(len(self.match.history)))

    def _next_viewer(self, last: int) -> int:
        battle = self.match.battle
        return battle.actor.side if battle.under_way and battle.actor.side in self._people else last

    def _hand_over(self) -> None:
        viewer = self._next_viewer(self._viewer)
        overlooked = not self._in_private and self._has_a_secret(viewer)
        if viewer == self._viewer and not overlooked:
            return
        self._told[self._viewer] = len(self.playback.log)
        if overlooked or self._keeps_secrets(self._viewer, viewer):
            self.app.toast_text = None
            self.app.push(Curtain(self.match.battle.sides[viewer], partial(self._lift_curtain, viewer)))
        else:
            self._in_private &= self.shown.same_team(self._viewer, viewer)
            self._viewer = viewer
            if self._had_secrets():
                self.playback.log = self._story()
            self.playback.animator.banner = Banner(f"{self.side_title(viewer)} to play", viewer, 2)
        self.follow_turn()

    def _lift_curtain(self, viewer: int) -> None:
        self._viewer, self._in_private = viewer, True
        # Whatever the last player was looking at, or being told about, would be a clue.
        self.inspected = self._glanced = self._refused = self.tips.showing = None
        self.pointer.square, self.pointer.by_keys = None, False
        self.playback.jump(self.match.view(viewer), self._story())
        self.centre()
        self.camera.arrive()
        if news := worth_recapping(self.playback.log[self._told.get(viewer, 0) :]):
            self.app.push(Recap(news))

    def _finish(self) -> None:
        if not self._finished:
            self._finished = True
            result = self.match.battle.result
            lost = result and self._people and not set(result.winners) & set(self._people)
            self.app.sound.play("defeat" if lost else "victory")
            saving.finish(self)
            self.on_back()
