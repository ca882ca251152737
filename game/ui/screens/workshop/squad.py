"""Buying a squad from a budget."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.content.squads import Squad, squad_as_typed
from game.model.battle import Book
from game.model.sheet import Sheet
from game.play import roster
from game.play.lineup import Hired
from game.play.merging import merged
from game.rules.characters.prices import BUDGET, BUDGETS, MAX_SQUAD, price, why_unaffordable
from game.ui.common.character_details import character_details
from game.ui.common.characters import BOOKS, BUDGET_NAMES, LONGEST_NAME, Catalogue, character_row
from game.ui.common.page import section
from game.ui.common.print_buttons import print_characters_button
from game.ui.kit import (
    Button,
    Chip,
    Choice,
    Label,
    Meter,
    Panel,
    Pressable,
    Row,
    Scroll,
    TextField,
    Theme,
    Widget,
)
from game.ui.screens.workshop.builder import BuilderScreen
from game.ui.screens.workshop.editor_page import EditorPage
from game.ui.screens.workshop.tabs import recruit

NEW_SQUAD = Squad("My squad")


class SquadScreen(EditorPage):
    """`on_hire` is for a battle that is being set up, whose rulebook and budget then hold."""

    title = "Squad"
    subtitle = "Pick characters to hire them, and members to let them go."

    def __init__(
        self,
        squad: Squad = NEW_SQUAD,
        path: Path | None = None,
        terms: tuple[Book, int] = (Book.D8, BUDGET),
        on_hire: Callable[[Hired], object] | None = None,
    ) -> None:
        self.squad, self.path, self.on_hire = squad, path, on_hire
        self._stored = squad  # as its file has it, with any members that are lost
        self.book, self.budget = terms

    def on_open(self) -> None:
        self.on_resume()
        self._saved = self.squad
        self.shown = next(iter((*self.sheets, *self.known.values())), None)
        if not self.on_hire and (needed := price(self.sheets, self.book)) > self.budget:
            self.budget = next((budget for budget in BUDGETS if budget >= needed), BUDGETS[-1])

    def on_resume(self) -> None:
        self.catalogue = Catalogue()
        self.known = {each.key: each.contents for each in self.catalogue.characters}
        self._enrol(tuple(key for key in self.squad.members if key in self.known))

    @property
    def name(self) -> str:
        return self.squad.name

    @property
    def unsaved(self) -> bool:
        return self.squad != self._saved and bool(self.squad.members)

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        return tuple(self.known[key] for key in self.squad.members)

    def write(self) -> Path:
        edited = replace(self.squad, name=self.name.strip() or NEW_SQUAD.name)
        squad = self.path and merged(self.path, squad_as_typed, self._stored, edited)
        path = roster.save_squad(squad, self.path) if squad else roster.save_squad(edited)
        self.squad = self._stored = squad or edited
        self.on_resume()
        self._saved = self.squad
        return path

    def body(self) -> Widget:
        offers = [self._offer(key, sheet) for key, sheet in self.known.items()]
        members = [self._member(at, sheet) for at, sheet in enumerate(self.sheets)]
        name = TextField(self.name, self._rename, max_length=LONGEST_NAME, id="name")
        squad = [
            name,
            self._terms(),
            self._purse(),
            *self._lost(),
            section(f"Members: {len(members)} of {MAX_SQUAD}"),
            *members,
        ]
        panels = [
            Panel([section("For hire"), Scroll(offers, id="offers")], grow=1),
            character_details(self.app, self.shown, self.book, grow=1.25) if self.shown else None,
            Panel([Scroll(squad, gap=8, id="members")], grow=1),
        ]
        return Row(panels, gap=12, align="stretch")

    def buttons(self) -> Sequence[Widget]:
        refusal = self._why_not(self.sheets) if self.sheets else "Hire someone first"
        label = "Save and use" if self.on_hire else "Save"
        return [
            self.delete_button(),
            print_characters_button(self.app, self.name, self.sheets, self.book),
            Button("New character", self._build_one, height=40, id="new character"),
            Button(label, self._finish, look="primary", refusal=refusal, width=160, height=40, id="finish"),
        ]

    def _terms(self) -> Widget:
        if self.on_hire:
            return Label(f"This battle uses the {self.book} rules.", "small", Theme.MUTED)
        books = Choice(
            BOOKS, self.book, partial(setattr, self, "book"), id="rulebook", hint="Rulebook", grow=1
        )
        spend = partial(setattr, self, "budget")
        return Row([books, Choice(BUDGET_NAMES, self.budget, spend, id="budget", hint="Budget", grow=2)])

    def _lost(self) -> list[Widget]:
        if not (lost := ", ".join(dict.fromkeys(k for k in self._stored.members if k not in self.known))):
            return []
        text = f"Left out, for want of a sheet: {lost}. Hire others, or save the squad as it is."
        return [Label(text, "small", Theme.EXTRA, wrap=True, id="lost")]

    def _purse(self) -> Widget:
        spent = price(self.sheets, self.book)
        left = self.budget - spent
        words = f"{left} left of {self.budget}" if left >= 0 else f"{-left} over {self.budget}"
        colour = Theme.SUCCESS if left >= 0 else Theme.THREAT
        return Row(
            [Meter(spent, self.budget, colour, grow=1, height=12), Label(words, "number", id="purse")], gap=12
        )

    def _offer(self, key: str, sheet: Sheet) -> Widget:
        hire = partial(self._enrol, (*self.squad.members, key))
        refusal = self.catalogue.why_illegal([sheet]) or self._why_not((*self.sheets, sheet))
        show = partial(self._show, sheet)
        return Pressable(self._row(sheet), hire, on_hover=show, id=key, refusal=refusal, padding=6)

    def _member(self, at: int, sheet: Sheet) -> Widget:
        members = self.squad.members
        dismiss = partial(self._enrol, (*members[:at], *members[at + 1 :]))
        show = partial(self._show, sheet)
        return Pressable(
            self._row(sheet), dismiss, on_hover=show, id=f"member {at}", selected=True, padding=6
        )

    def _show(self, sheet: Sheet, arrived: bool) -> None:
        if arrived:
            self.shown = sheet

    def _row(self, sheet: Sheet) -> Widget:
        return character_row(
            self.app, sheet, Chip(str(price([sheet], self.book)), Theme.EXTRA, style="strong")
        )

    def _why_not(self, sheets: Sequence[Sheet]) -> str | None:
        return self.catalogue.why_illegal(sheets) or why_unaffordable(sheets, self.book, self.budget)

    def _enrol(self, members: tuple[str, ...]) -> None:
        self.squad = replace(self.squad, members=members)

    def _rename(self, name: str) -> None:
        self.squad = replace(self.squad, name=name)

    def _build_one(self) -> None:
        library = self.catalogue.library
        self.app.push(BuilderScreen(library, recruit(library)))

    def _finish(self) -> None:
        if self.save() and self.on_hire:
            self.app.pop()
            self.on_hire(Hired(self.name, self.sheets))
