"""Drafting squads from a shared pool."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from random import Random

from game.model.battle import Battle
from game.model.sheet import STATS, Sheet
from game.play.lineup import Hired
from game.play.squad_draft import Allowance, SquadDraft, pool_for
from game.text.cards import describe
from game.text.readings import identity
from game.ui.battle.panels.context import side_emblem
from game.ui.common.characters import Catalogue, face
from game.ui.common.page import Page, grid
from game.ui.kit import Button, Chip, Column, Label, Meter, Panel, Pressable, Row, Scroll, Theme, Widget

_CARD_WIDTH = 290


class DraftScreen(Page):
    """The computer picks at once for any side that is not among the `people`."""

    title = "Draft"

    def __init__(
        self,
        battle: Battle,
        allowances: Mapping[int, Allowance],
        people: Collection[int],
        on_done: Callable[[dict[int, Hired]], object],
    ) -> None:
        self.battle, self.allowances, self.people, self.on_done = battle, allowances, people, on_done

    def on_open(self) -> None:
        catalogue, random = Catalogue(), Random()
        legal = [file.contents for file in catalogue.characters if not catalogue.why_illegal([file.contents])]
        pool = sorted(pool_for(legal, len(self.allowances), random), key=lambda sheet: sheet.name)
        order = random.sample(list(self.allowances), len(self.allowances))
        self.draft = SquadDraft(
            pool, {side: self.allowances[side] for side in order}, self.battle.options.book
        )
        self._let_the_computer_pick()

    def heading(self) -> Widget:
        side = self.draft.picker
        if side is None:
            news = Label("The squads are chosen", "heading", Theme.SUCCESS)
        else:
            colour = Theme.SIDES_LIGHT[self.battle.colour(side)]
            news = Label(f"{self.battle.sides[side].name} to pick", "heading", colour, grow=1, ellipsis=True)
        return Row([Label(self.title, "title"), news], gap=18)

    def body(self) -> Widget:
        cards = [self._card(place, sheet) for place, sheet in enumerate(self.draft.pool)]
        pool = Scroll(grid(cards, max(2, int(self.units_wide // _CARD_WIDTH)), 8), gap=8, id="pool", grow=1)
        return Column([Row([self._squad(side) for side in sorted(self.allowances)], gap=8), pool], gap=10)

    def buttons(self) -> Sequence[Widget]:
        picked = any(side in self.people for side, _ in self.draft.picks)
        empty = not all(map(self.draft.squad, self.allowances))
        unready = "Keep picking." if self.draft.picker else "A side can afford nobody." if empty else None
        return [
            Button("New pool", self.on_open, height=40, id="new pool"),
            Button(
                "Take back",
                self._take_back,
                refusal=None if picked else "Nobody is picked yet.",
                height=40,
                id="take back",
            ),
            Button("Use these squads", self._finish, look="primary", refusal=unready, height=40, id="done"),
        ]

    def _squad(self, side: int) -> Widget:
        draft, paint = self.draft, self.battle.colour(side)
        left, colour = draft.left(side), Theme.SIDES_LIGHT[paint]
        name = Label(self.battle.sides[side].name, "strong", colour, grow=1, ellipsis=True)
        rows = [
            Row([side_emblem(paint, 16), name, Label(f"{left} left", "small", Theme.MUTED)]),
            Meter(left, self.allowances[side].budget, colour),
            Row(
                [face(self.app, sheet, 28 if self.narrow else 40) for sheet in draft.squad(side)],
                gap=3,
                height=28 if self.narrow else 40,
            ),
        ]
        return Panel(rows, grow=1, gap=4, padding=(12, 6), accent=colour if side == draft.picker else None)

    def _card(self, place: int, sheet: Sheet) -> Widget:
        draft, owner, side = self.draft, self.draft.owner(place), self.draft.picker
        refusal = None
        if owner is not None:
            refusal = f"{self.battle.sides[owner].name} has taken {sheet.name}."
        elif side is None or place not in draft.choices(side):
            refusal = f"{sheet.name} costs more than is left." if side else "The draft is over."
        mark = (
            Chip(str(draft.cost(place)), Theme.EXTRA)
            if owner is None
            else side_emblem(self.battle.colour(owner), 22)
        )
        names = [
            Label(sheet.name, "strong", ellipsis=True),
            Label(identity(sheet), "small", Theme.MUTED, ellipsis=True),
        ]
        besides_hp = [stat for stat in STATS if stat != "endurance"]
        best = sorted(besides_hp, key=sheet.stat, reverse=True)[:2]
        stats = " · ".join(
            [f"{sheet.max_hp} HP", *(f"{stat.capitalize()} {sheet.stat(stat)}" for stat in best)]
        )
        rows = [
            Row([face(self.app, sheet, 44), Column(names, gap=0, grow=1), mark], gap=10),
            Label(stats, "small", ellipsis=True),
            Label(", ".join(card.name for card in sheet.cards), "small", Theme.MUTED, wrap=True),
        ]
        return Pressable(
            Column(rows, gap=3),
            partial(self._pick, place),
            refusal=refusal,
            hint="\n".join(f"{card.name}: {describe(card)}" for card in sheet.cards),
            accent=None if owner is None else Theme.SIDES[self.battle.colour(owner)],
            id=f"pick {place}",
        )

    def _pick(self, place: int) -> None:
        self.draft.pick(place)
        self._let_the_computer_pick()

    def _let_the_computer_pick(self) -> None:
        while self.draft.picker is not None and self.draft.picker not in self.people:
            self.draft.pick(self.draft.computers_pick())

    def _take_back(self) -> None:
        while self.draft.picks[-1][0] not in self.people:
            self.draft.take_back()
        self.draft.take_back()

    def _finish(self) -> None:
        self.app.pop()
        self.on_done({side: Hired("the drafted squad", self.draft.squad(side)) for side in self.allowances})
