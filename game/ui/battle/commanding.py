"""A table at which a player gives orders."""

from collections.abc import Sequence
from functools import partial

from game.model.geometry import Square
from game.model.unit import Category, Unit
from game.orders.builder import OrderBuilder
from game.orders.movement import Driving, Movement
from game.orders.offers import Offer
from game.orders.proposal import Proposal
from game.rules import engine
from game.rules.actions import Choose, Command, EndTurn, Throttle
from game.rules.budget import actions_left, has_move
from game.rules.plans import Plan
from game.text.notes import Note
from game.text.prompts import passenger_prompt, prompt
from game.text.refusals import explain
from game.text.words import STUNT_NAMES
from game.ui.battle import marks
from game.ui.battle.panels import bar
from game.ui.battle.panels.context import side_emblem
from game.ui.battle.panels.order import main_note, order_card
from game.ui.battle.panels.throttle import throttle_panel
from game.ui.battle.table import SIDEBAR, Table
from game.ui.board.pen import Pen
from game.ui.kit import Button, Column, Label, Panel, Row, Theme, Widget


class Commanding(Table):
    """`builder` is there only while the table waits for the player."""

    builder: OrderBuilder | None = None
    more_open = False
    _framed: Movement | None = None  # a new throttle or stunt brings its routes into view
    _refused: Note | None = None
    _pointed: tuple[object, Proposal | None] | None = None

    def awaits_player(self) -> bool:
        """Whether the next order is a person's, once everything has been shown."""
        raise NotImplementedError

    def give(self, commands: Sequence[Command]) -> None:
        """Carry out orders that the rules allow, and play what comes of them."""
        raise NotImplementedError

    def on_back(self) -> None:
        """The back key, with nothing left to cancel."""
        self.app.pop()

    def waiting_text(self) -> str:
        """What the prompt says while it is not the player's move."""
        return "Click to skip"

    @property
    def menu_is_open(self) -> bool:
        return self.more_open

    @property
    def proposal(self) -> Proposal | None:
        """The order that is locked, or else the one that the player points at."""
        builder, square = self.builder, self.pointer.square
        if builder is None or builder.locked or square is None or self.more_open or self._inspecting(square):
            return builder.locked if builder else None
        if self._pointed is None or self._pointed[0] != (builder, builder.offer, builder.moves, square):
            self._pointed = (
                (builder, builder.offer, builder.moves, square),
                next(iter(builder.at(square)), None),
            )
        return self._pointed[1]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if builder := self.builder:
            builder.think_ahead()
            ends = (
                builder.moves.fan.ends
                if builder.moves is not self._framed and (builder.throttle or builder.stunt)
                else ()
            )
            if not all(self.camera.clear.collidepoint(self.camera.point(end)) for end in ends):
                self.camera.show([builder.battle.actor.square, *ends], centred=True)
            self._framed = builder.moves
        self.follow_turn()

    def follow_turn(self) -> None:
        ready = not self.playback.busy and self.shown.under_way and self.awaits_player()
        if ready != (self.builder is not None) or (self.builder and self.builder.battle is not self.shown):
            self.builder, self.more_open = OrderBuilder(self.shown) if ready else None, False
            self.refresh()

    def submit(self, proposal: Proposal | None) -> None:
        if proposal is None:
            return
        if proposal.refusal is not None:
            self.app.sound.play("refuse")
            self._refused = explain(proposal.refusal)
            self.app.toast(self._refused.text)
        else:
            self.order(*proposal.commands)

    def order(self, *commands: Command) -> None:
        self.builder, self.inspected, self._refused = None, None, None
        self.focus(None)
        self.give(commands)
        self.refresh()

    def pick(self, offer: Offer) -> None:
        assert self.builder is not None
        self.more_open, self._refused = False, None
        self.focus(None)
        self.submit(self.builder.pick(offer))

    def on_click(self, square: Square) -> None:
        builder, unit, self._refused = self.builder, self.shown.occupants.get(square), None
        if self.playback.busy:
            self.playback.skip()
        elif self.more_open:
            self.more_open = False
        elif builder and (builder.locked or builder.at(square)):
            self.submit(builder.click(square))
        elif not (unit and self._choose(unit)):
            super().on_click(square)

    def on_right_click(self, square: Square) -> None:
        if square in self.shown.occupants or not self._cancel():
            super().on_right_click(square)

    def on_portrait(self, unit: Unit) -> None:
        if not self._choose(unit):
            super().on_portrait(unit)

    def on_action(self, name: str) -> None:
        builder = self.builder
        if name == "back":
            if not self._cancel():
                self.on_back()
        elif name in ("confirm", "end_turn") and self.playback.busy:
            self.playback.skip()
        elif builder and name == "next_target":
            self._next_target(builder)
        elif builder and name in ("throttle_up", "throttle_down") and isinstance(builder.moves, Driving):
            wanted = builder.moves.category + (1 if name == "throttle_up" else -1)
            if wanted in builder.moves.choices:
                self._set_throttle(Category(wanted))
        elif builder and (offer := next((offer for offer in builder.offers if offer.key == name), None)):
            self.app.toast(offer.refusal) if offer.refusal else self.pick(offer)
        else:
            super().on_action(name)

    def topic(self) -> Note:
        builder, proposal, stage = self.builder, self.proposal, self.stage
        button = stage.context.focused if stage.ring else stage.context.hovered
        if builder and (offer := next((offer for offer in builder.offers if offer.label == button), None)):
            return Note(offer.label, offer.rule, detail=offer.refusal or offer.hint)
        if builder and proposal:
            return main_note(builder, proposal)
        return (
            Note(builder.offer.label, builder.offer.rule, detail=builder.offer.hint)
            if builder and builder.offer
            else super().topic()
        )

    def controls(self) -> Widget | None:
        builder, battle = self.builder, self.shown
        if not battle.under_way or battle.turn.unit not in battle.units or battle.turn.unit in battle.acted:
            return None
        if builder is None:
            return self._prompt(self.waiting_text())
        return self.keep(
            "bar",
            partial(self._bar, builder),
            builder,
            builder.offer,
            builder.stunt,
            bool(builder.locked),
            self.more_open,
            self._refused,
        )

    def _bar(self, builder: OrderBuilder) -> Widget:
        menu = bar.more_menu(self.ctx, builder, self.pick) if self.more_open else None
        buttons = bar.action_bar(
            self.ctx, builder, self.more_open, self.pick, self._toggle_more, self._end_turn
        )
        return Column([menu or self._prompt(self._advice(builder)), buttons], align="centre", gap=5)

    def sidebar(self) -> list[Widget | None]:
        builder, proposal = self.builder, self.proposal
        if builder is None:
            return []
        panel = partial(throttle_panel, self.ctx, builder, proposal, self._set_throttle, SIDEBAR)
        return [self.keep("throttle", panel, builder, builder.moves, proposal and proposal.category)]

    def notice(self) -> Widget | None:
        """The last roll makes way for the odds of the next."""
        return None if self.builder and self.builder.locked else super().notice()

    def card(self) -> Widget | None:
        builder, proposal = self.builder, self.proposal
        if (
            builder is None
            or proposal is None
            or (square := builder.locked_at if builder.locked else self.pointer.square) is None
        ):
            return super().card()
        card = self.keep(
            "order", partial(order_card, self.ctx, builder, proposal, self.submit), proposal, builder.locked
        )
        assert card is not None
        route = proposal.route
        nearest = route.end if route and proposal.plan and not proposal.target else square
        start = route.end if route and proposal.target else builder.battle.actor.square
        squares = [square if proposal.risky else nearest, *proposal.squares, start]
        return self.beside(squares, card, solid=proposal is builder.locked)

    def draw_under(self, pen: Pen) -> None:
        if self.builder and self.inspected is None:
            marks.draw_under(pen, self.builder)
        super().draw_under(pen)

    def under_shows(self) -> tuple[object, ...]:
        builder = self.builder
        return *super().under_shows(), builder and (builder, builder.offer, builder.moves, builder.locked)

    def draw_over(self, pen: Pen) -> None:
        super().draw_over(pen)
        if self.builder:
            marks.draw_over(pen, self.scene.figures, self.builder, self.proposal)

    def side_title(self, side: int) -> str:
        return self.shown.sides[side].name

    def _prompt(self, text: str) -> Widget:
        side = self.shown.actor.side
        name = Label(self.side_title(side), "strong", Theme.SIDES_LIGHT[side], ellipsis=True)
        why = self.ctx.link(self._refused, Label("Why not?", "chip", Theme.EXTRA)) if self._refused else None
        return Panel(
            [Row([side_emblem(side, 14), name, Label(text, "small", wrap=True), why])],
            padding=(10, 3),
            id="prompt",
        )

    def _advice(self, builder: OrderBuilder) -> str:
        if builder.locked:
            return "Check the odds, then confirm." if builder.locked.risky else "Confirm, or cancel."
        if builder.offer:
            if builder.offer.place:
                return f"{builder.offer.label}: choose a square."
            wanted = "choose a target" if builder.candidates() else "nothing is in reach this turn"
            return f"{builder.offer.label}: {wanted}."
        if builder.stunt:
            return f"{STUNT_NAMES[builder.stunt]}: choose a lit square. Red dashes show a failure."
        if builder.battle.actor.aboard and not builder.battle.actor.piloting and has_move(builder.battle):
            open_to_it = [
                o.label for o in builder.offers if o.rule == "passengers" and o.pressing and not o.refusal
            ]
            return passenger_prompt(builder.battle, open_to_it, can_act=actions_left(builder.battle) > 0)
        fan = builder.moves.fan
        can_move = bool(fan.ends or fan.extra or fan.crashes)
        return prompt(builder.battle, can_move, can_act=actions_left(builder.battle) > 0)

    def _inspecting(self, square: Square) -> bool:
        unit = self.shown.units.get(self.inspected or 0)
        return unit is not None and unit.square == square

    def _cancel(self) -> bool:
        if self.more_open or self.inspected is not None:
            self.more_open, self.inspected = False, None
            return True
        return self.builder is not None and self.builder.cancel()

    def _toggle_more(self) -> None:
        self.more_open = not self.more_open
        if self.builder:
            self.builder.locked = None
        if self.more_open and self.stage.by_key and (menu := self.stage.find("more")):
            self.stage.focus(next((widget for widget in menu.walk() if isinstance(widget, Button)), None))
            self.stage.ring = True

    def _end_turn(self) -> None:
        self.order(EndTurn())

    def _set_throttle(self, category: Category) -> None:
        assert self.builder is not None
        if self.builder.stunt and not isinstance(engine.plan(self.builder.battle, Throttle(category)), Plan):
            return
        if category is Category.STATIONARY and not self.builder.stunt:
            self.order(Throttle(category))
        else:
            self.builder.steer(category, self.builder.stunt)

    def _choose(self, unit: Unit) -> bool:
        """With no order, pointing at a waiting ally hands it the turn."""
        if self.builder is None or not isinstance(engine.plan(self.builder.battle, Choose(unit.id)), Plan):
            return False
        self.order(Choose(unit.id))
        return True

    def _next_target(self, builder: OrderBuilder) -> None:
        squares = [unit.square for unit in builder.candidates()]
        if not squares:
            self.app.toast("Nothing is in reach this turn.")
            return
        now = squares.index(self.pointer.square) if self.pointer.square in squares else -1
        builder.locked = None
        self.pointer.put(squares[(now + 1) % len(squares)])
