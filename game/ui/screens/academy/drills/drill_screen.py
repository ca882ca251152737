"""One drill after another."""

import secrets
from functools import partial

import pygame

from game.learn.drills import TOPICS, Asks, Reply, make_drill
from game.learn.drills.practice import next_topic, standing
from game.model.geometry import Heading, Square
from game.play.drill_progress import DrillRules, drill_store
from game.text.house_rules import house_titles
from game.text.notes import Note
from game.text.words import plural
from game.ui.common.errors import reporting
from game.ui.common.page import Page
from game.ui.common.players import current_player
from game.ui.kit import Button, Chip, Label, Row, Theme, Widget
from game.ui.kit.keys import Key
from game.ui.screens.academy.drills.board import DrillBoard, DrillScene
from game.ui.screens.academy.drills.mastery import recent_answers
from game.ui.screens.academy.drills.panel import drill_panel
from game.ui.screens.academy.drills.session import DrillSession

_CURSOR = {
    "cursor_up": Heading.N,
    "cursor_right": Heading.E,
    "cursor_down": Heading.S,
    "cursor_left": Heading.W,
}


class DrillScreen(Page):
    """With no `topic` it mixes them all, and weak ones come back sooner."""

    arrows_move_focus = False

    def __init__(self, rules: DrillRules, topic: str | None = None, seed: int | None = None) -> None:
        self.rules, self.topic = rules, topic
        self._seed = secrets.randbelow(10**6) if seed is None else seed
        self._run = 0  # right answers in a row

    def on_open(self) -> None:
        self._store = drill_store(current_player(self.app))
        self.progress = self._store.read()
        self._next_drill()

    def heading(self) -> Widget:
        drill = self.session.drill
        topic, options = self.progress.of(drill.topic), drill.battle.options
        house = f", {plural(len(options.house), 'house rule')}" * bool(options.house)
        parts = [
            Label(TOPICS[drill.topic].title, "title"),
            recent_answers(self.app, topic),
            Label(standing(topic), "strong", Theme.MUTED, grow=1, ellipsis=True),
            Chip(f"{self._run} in a row", Theme.SUCCESS) if self._run > 1 else None,
            Chip(f"{options.book} rules{house}", hint=house_titles(options.house) or None),
        ]
        return Row(parts, gap=12)

    def body(self) -> Widget:
        panel = drill_panel(self.session, self._answer, self.app.keys.label, 300 if self.narrow else 370)
        return Row([DrillBoard(self.scene, self._pick, grow=1, id="board"), panel], gap=14, align="stretch")

    def buttons(self) -> list[Widget]:
        session, button = self.session, partial(Button, height=40)
        main = partial(button, look="primary", action="confirm", width=170, id="carry on")
        rule = button("Rule", self._open_rule, action="help", id="rule")
        if session.picking:
            refusal = None if session.picked else "Pick a square first."
            return [rule, main("Check", partial(self._answer, session.picked), refusal=refusal)]
        if session.reply is None:
            return [rule]
        further = partial(session.show, session.shown + 1)
        if session.more_working:
            return [rule, button("Next drill", self._next_drill, id="skip"), main("Next step", further)]
        working = [] if session.shown else [button("Show the working", further, action="hint", id="working")]
        return [rule, *working, main("Next drill", self._next_drill)]

    def update(self, seconds: float) -> None:
        pointer = self.app.pointer if self.stage.mouse_last else None
        if pointer is not None and (square := self.scene.square_at(pointer)) != self.scene.cursor:
            self.scene.cursor = square
            self.refresh()

    def on_key(self, key: Key) -> bool:
        squares = {Key(pygame.key.key_code(letter)): at for at, letter in self.session.drill.letters.items()}
        if self.session.picking and key in squares:
            self._pick(squares[key])
            return True
        return False

    def on_action(self, name: str) -> None:
        session, scene = self.session, self.scene
        if session.reply is not None and name in _CURSOR:
            session.show(session.shown + (1 if name in ("cursor_right", "cursor_down") else -1))
        elif name in _CURSOR:
            square = (scene.cursor or session.drill.battle.actor.square).step(_CURSOR[name])
            scene.cursor = square if session.drill.battle.board.contains(square) else scene.cursor
        elif name == "end_turn" and scene.cursor is not None and session.can_pick(scene.cursor):
            self._pick(scene.cursor)

    def _next_drill(self) -> None:
        topic = self.topic or next_topic(self.progress)
        seed = self._seed + self.progress.of(topic).asked
        self.session = DrillSession(make_drill(topic, seed, self.rules.book, self.rules.house))
        self.scene = DrillScene(self.app, self.session)

    def _pick(self, square: Square) -> None:
        """As in a battle, a second click on the one square confirms it."""
        session = self.session
        if session.drill.asks is Asks.SQUARE and square in session.picked:
            self._answer(session.picked)
        else:
            session.pick(square)
            self.app.sound.play("click")
        self.refresh()

    def _answer(self, reply: Reply) -> None:
        session, drill = self.session, self.session.drill
        session.answer(reply)
        self._run = self._run + 1 if session.right else 0
        self.app.sound.play("pickup" if session.right else "refuse")
        result = drill.topic, session.right, drill.slip_behind(reply)
        self.progress = self.progress.with_answer(*result)
        with reporting(self.app, "Your progress was not saved"):
            self._store.change(lambda stored: stored.with_answer(*result))

    def _open_rule(self) -> None:
        self.app.router.codex(Note("", self.session.drill.rule))
