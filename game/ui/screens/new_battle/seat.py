"""One side of a battle that is being set up: its name, its handicap, its team and its squad."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.content.muster import replaceable
from game.model.battle import Battle, Book
from game.play.lineup import Hired, Seat, can_sit_out
from game.play.players import find_player
from game.play.setup_choices import HANDICAPS
from game.rules.characters.prices import why_unaffordable
from game.text.words import listed
from game.ui.common.characters import LONGEST_NAME, Catalogue, character_row, problem_cards, squad_row
from game.ui.common.page import Page, option, section
from game.ui.kit import Button, Choice, Label, Panel, Pressable, Row, Scroll, TextField, Theme, Widget


class SeatScreen(Page):
    """`battle` is as the map has it, and `terms` are the rulebook and the budget."""

    subtitle = "Name this side, and choose its team and its squad."

    def __init__(
        self,
        battle: Battle,
        side: int,
        seat: Seat,
        terms: tuple[Book, int],
        on_change: Callable[[Seat], object],
    ) -> None:
        self.battle, self.side, self.seat = battle, battle.sides[side], seat
        self._terms, self.on_change = terms, on_change
        self.title = self.side.name[:LONGEST_NAME]

    @property
    def terms(self) -> tuple[Book, int]:
        book, budget = self._terms
        return book, budget + self.seat.handicap

    def on_open(self) -> None:
        self.catalogue = Catalogue()

    on_resume = on_open

    def body(self) -> Widget:
        book, budget = self.terms
        own = replaceable(self.battle, self.side.number)
        secret = any(unit.concealed for unit in own)
        maps = Hired("The map's own", tuple(unit.sheet for unit in own))
        row = (
            Label(maps.name, "strong", height=36) if secret or not own else squad_row(self.app, maps, [book])
        )
        kept = [u.name for u in self.battle.squad(self.side.number) if u not in own and not u.concealed]
        staying = f"Whatever its squad, this side also has {listed(kept)}."
        squads = [
            Label(staying, "small", Theme.MUTED, wrap=True) if kept else None,
            Pressable(row, partial(self._change, "squad", None), selected=self.seat.squad is None, id="own"),
            *(self._squad(file.contents) for file in self.catalogue.squads),
            *problem_cards(self.catalogue.problems),
        ]
        members = (
            [character_row(self.app, sheet) for sheet in self.seat.squad.sheets] if self.seat.squad else []
        )
        panels = [
            Panel(
                [Scroll([*self._options(), *members], gap=12, id="options")],
                width=340 if self.narrow else 420,
            ),
            Panel([section(f"Squad, for up to {budget}"), Scroll(squads, id="squads")], grow=1),
        ]
        return Row(panels, gap=12, align="stretch")

    def buttons(self) -> Sequence[Widget]:
        hire = partial(self.app.router.hire_squad, self.terms, partial(self._change, "squad"))
        return [
            Button("Build a squad", hire, height=40, id="hire"),
            Button("Done", self.app.pop, look="primary", width=160, height=40, id="done"),
        ]

    def _options(self) -> list[Widget]:
        seat, side, sides = self.seat, self.side, self.battle.sides
        name = TextField(
            seat.name,
            partial(self._change, "name"),
            placeholder=side.name,
            max_length=LONGEST_NAME,
            id="name",
        )
        handicaps = {points: f"{points:+}".replace("-", "−") if points else "None" for points in HANDICAPS}
        handicap = Choice(handicaps, seat.handicap, partial(self._change, "handicap"), id="handicap")
        named = find_player(seat.person)
        options = (
            []
            if named and named.profile.name
            else [option("Name", name, "The battle calls this side by it.")]
        )
        options.append(
            option("Handicap", handicap, "Added to its budget, for a squad that it picks or drafts.")
        )
        if len(sides) > 2:
            teams = {team: str(team) for team in sorted({*sides, *(each.team for each in sides.values())})}
            choice = Choice(teams, seat.team or side.team, partial(self._change, "team"), id="team")
            options.append(option("Team", choice, "Sides of one team share their secrets and win together."))
        else:
            options.append(
                Label("Teams need a map for three or four sides.", "small", Theme.FAINT, wrap=True)
            )
        if can_sit_out(self.battle, side.number):
            part = Choice(
                {False: "Plays", True: "Sits out"}, seat.absent, partial(self._change, "absent"), id="absent"
            )
            options.append(option("Takes part", part, "A side that sits out is left off the map."))
        return options

    def _squad(self, squad: Hired) -> Widget:
        book, budget = self.terms
        return Pressable(
            squad_row(self.app, squad, [book]),
            partial(self._change, "squad", squad),
            selected=squad == self.seat.squad,
            refusal=self.catalogue.why_illegal(squad.sheets) or why_unaffordable(squad.sheets, book, budget),
        )

    def _change(self, field: str, value: object) -> None:
        self.seat = replace(self.seat, **{field: value})
        self.on_change(self.seat)
