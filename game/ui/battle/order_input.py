"""Clicks and keys, into orders."""

from collections.abc import Callable, Sequence

from game.model.geometry import Square
from game.model.unit import Category, Mode, Unit
from game.orders.builder import OrderBuilder
from game.orders.movement import Driving, Movement
from game.orders.offer import Offer
from game.orders.proposal import Proposal
from game.rules import engine
from game.rules.actions import Choose, Command, Throttle
from game.rules.plans import Plan
from game.text.notes import Note
from game.text.refusals import explain
from game.ui.battle import ids
from game.ui.battle.board_view import BoardView
from game.ui.board.camera import standing_box
from game.ui.kit import Button, Host, ScreenPart, Stage


class OrderInput(ScreenPart):
    """It has a `builder` only while the board waits for a person.

    `awaited` says whether the next order is a person's, once everything has been shown. `give` carries out
    orders that the rules allow, and plays what comes of them.
    """

    def __init__(
        self,
        app: Host,
        stage: Stage,
        view: BoardView,
        awaited: Callable[[], bool],
        give: Callable[[Sequence[Command]], object],
    ) -> None:
        self._app, self._stage, self._view, self._awaited, self._give = app, stage, view, awaited, give
        self.builder: OrderBuilder | None = None
        self.more_open = False
        self.refused: Note | None = None
        self.framed: Movement | None = None  # a new throttle or stunt brings its routes into view
        self.shows_threat = False
        self._clicked: Square | None = None
        self._pointed: tuple[object, Proposal | None] | None = None
        view.inputs.append(self)

    @property
    def menu_is_open(self) -> bool:
        return self.more_open

    @property
    def proposal(self) -> Proposal | None:
        """The order that is locked, or else the one that the player points at."""
        builder, square = self.builder, self._view.pointer.square
        if builder is None or builder.locked or square is None or self.more_open or self._inspecting(square):
            return builder.locked if builder else None
        asked = builder, builder.offer, builder.moves, square
        if self._pointed is None or self._pointed[0] != asked:
            self._pointed = asked, next(iter(builder.at(square)), None)
        return self._pointed[1]

    @property
    def clicked_here(self) -> bool:
        """Whether the square that is pointed at has just been clicked, and refused."""
        return self.refused is not None and self._clicked == self._view.pointer.square

    @property
    def pointed_offer(self) -> Offer | None:
        stage = self._stage
        button = stage.context.focused if stage.ring else stage.context.hovered
        return (
            next((o for o in self.builder.offers if ids.offer(o) == button), None) if self.builder else None
        )

    def toggle_threat(self) -> None:
        self.shows_threat = not self.shows_threat

    def follow_turn(self) -> None:
        """Start or stop taking orders. Call it at once if the board jumps to another position."""
        battle = self._view.battle
        ready = not self._view.busy and battle.under_way and self._awaited()
        if ready != (self.builder is not None) or (self.builder and self.builder.battle is not battle):
            self.builder, self.more_open = OrderBuilder(battle) if ready else None, False
            self._stage.refresh()

    def reset(self) -> None:
        """Drop the order that is being put together."""
        self.builder, self.refused, self._view.inspected = None, None, None
        self._stage.focus(None)

    def order(self, *commands: Command) -> None:
        self.reset()
        self._give(commands)
        self._stage.refresh()

    def submit(self, proposal: Proposal | None) -> None:
        if proposal is None:
            return
        if proposal.refusal is not None:
            self._app.sound.play("refuse")
            self.refused = explain(proposal.refusal)
            self._app.toast(self.refused.text)
        else:
            self.order(*proposal.commands)

    def pick(self, offer: Offer) -> None:
        assert self.builder is not None
        self.more_open, self.refused = False, None
        self._stage.focus(None)
        self.submit(self.builder.pick(offer))

    def suggest(self, command: Command, reason: Note) -> None:
        """Lock an order, for the player to confirm or cancel."""
        assert self.builder is not None
        self.builder.suggest(command, reason)
        self.more_open = False
        self._view.camera.show([self.builder.locked_at], asked=True)
        self._stage.refresh()

    def toggle_more(self) -> None:
        stage, self.more_open = self._stage, not self.more_open
        if self.builder:
            self.builder.locked = None
        if self.more_open and stage.by_key and (menu := stage.find(ids.MORE_MENU)):
            stage.focus(next((widget for widget in menu.walk() if isinstance(widget, Button)), None))
            stage.ring = True

    def set_throttle(self, category: Category) -> None:
        builder = self.builder
        assert builder is not None
        if builder.stunt and not isinstance(engine.plan(builder.battle, Throttle(category)), Plan):
            return
        if category is Category.STATIONARY and not builder.stunt:
            self.order(Throttle(category))
        else:
            builder.steer(category, builder.stunt)

    def click(self, square: Square) -> bool:
        builder, unit, self.refused = self.builder, self._view.battle.occupants.get(square), None
        self._clicked = square
        if self._view.busy:
            self._view.playback.skip()
        elif self.more_open:
            self.more_open = False
        elif builder and (builder.locked or builder.at(square)):
            self.submit(builder.click(square))
        else:
            return unit is not None and self.click_portrait(unit)
        return True

    def right_click(self, square: Square) -> bool:
        return square not in self._view.battle.occupants and self._cancel()

    def click_portrait(self, unit: Unit) -> bool:
        """With no order of turns, pointing at a waiting ally hands it the turn."""
        if self.builder is None or not isinstance(engine.plan(self.builder.battle, Choose(unit.id)), Plan):
            return False
        self.order(Choose(unit.id))
        return True

    def update(self, seconds: float) -> None:
        if builder := self.builder:
            builder.think_ahead()
            if builder.moves is not self.framed:
                self._frame_ends(builder)
            self.framed = builder.moves
        self.follow_turn()

    def _frame_ends(self, builder: OrderBuilder) -> None:
        """All of a speed or stunt that was asked for. Otherwise a vehicle's nearest, if none is in view."""
        battle, camera = builder.battle, self._view.camera
        here, asked = battle.actor.square, builder.throttle or builder.stunt
        if not asked and battle.mover.mode is not Mode.VEHICLE:
            return
        ends, shift = builder.moves.fan.ends, camera.still_to_go
        hidden = [end for end in ends if not camera.clear.collidepoint(camera.point(end) + shift)]
        if hidden and asked:
            camera.show([here, *ends], centred=True, asked=True)
        elif hidden and len(hidden) == len(ends):
            nearest = min(sorted(ends), key=here.distance)
            camera.zoom_out_for(both := [standing_box(here), standing_box(nearest)])
            camera.show([here, nearest], vital=both, asked=True)

    def on_action(self, name: str) -> bool:
        builder = self.builder
        if name == "back":
            return self._cancel()
        if name in ("confirm", "end_turn") and self._view.busy:
            self._view.playback.skip()
        elif name == "threat":
            self.toggle_threat()
        elif builder and name == "next_target":
            self._next_target(builder)
        elif builder and name in ("throttle_up", "throttle_down") and isinstance(builder.moves, Driving):
            wanted = builder.moves.category + (1 if name == "throttle_up" else -1)
            if wanted in builder.moves.choices:
                self.set_throttle(Category(wanted))
        elif builder and (offer := next((offer for offer in builder.offers if offer.key == name), None)):
            self._app.toast(offer.refusal) if offer.refusal else self.pick(offer)
        else:
            return False
        return True

    def _inspecting(self, square: Square) -> bool:
        unit = self._view.battle.units.get(self._view.inspected or 0)
        return unit is not None and unit.square == square

    def _cancel(self) -> bool:
        if self.more_open or self._view.inspected is not None:
            self.more_open, self._view.inspected = False, None
            return True
        return self.builder is not None and self.builder.cancel()

    def _next_target(self, builder: OrderBuilder) -> None:
        pointer, squares = self._view.pointer, [unit.square for unit in builder.candidates()]
        if not squares:
            self._app.toast("Nothing is in reach this turn.")
            return
        now = squares.index(pointer.square) if pointer.square in squares else -1
        builder.locked = None
        pointer.put(squares[(now + 1) % len(squares)])
