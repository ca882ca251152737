"""Spending Spark Points on Rank and stats."""

from collections.abc import Callable, Sequence
from functools import partial

from game.model.sheet import STATS, Sheet
from game.rules.characters.advancement import raisable, rank_price, stat_price, with_rank, with_stat
from game.rules.characters.building import MOST_STAT, RAISES_A_RANK
from game.text.readings import STAT_USES
from game.text.words import plural
from game.ui.common.page import Page
from game.ui.kit import Button, Column, Dialog, Label, Meter, Panel, Row, Scroll, Theme, Widget
from game.ui.screens.campaign.parts import spark_chip, squad_list, standing_figures, trying, why_not

Purchase = Callable[[Sheet], Sheet]


class TrainingScreen(Page):
    """Implement `sheets` and `buy`, which say where the characters are kept."""

    title = "Training"
    subtitle = "Spend Spark Points, or keep them: each adds 1d6 to one roll in battle, and is then gone."
    chosen = 0
    picks: tuple[str, ...] | None = None  # the stats for a new Rank, while they are being chosen

    @property
    def sheets(self) -> Sequence[Sheet]:
        raise NotImplementedError

    def buy(self, purchase: Purchase) -> None:
        """Make it for the chosen character. Raises `RefusedError` and `BadFileError`."""
        raise NotImplementedError

    def why_refused(self, purchase: Purchase) -> str | None:
        return why_not(partial(purchase, self.sheet))

    def extras(self) -> list[Widget]:
        """What goes beside the stats."""
        return []

    def notice(self) -> Widget | None:
        """What goes above the stats."""
        return None

    def note(self, member: int) -> Widget:
        """What goes under a name in the list."""
        spark = self.sheets[member].spark
        return spark_chip(f"{spark} Spark", spark > 0)

    @property
    def sheet(self) -> Sheet:
        return self.sheets[self.chosen]

    def way_back(self) -> Widget:
        if self.picks is not None:
            return Button(
                "Cancel", partial(self._choose, self.chosen), action="back", width=120, height=40, id="cancel"
            )
        return Button("Done", self.app.pop, look="primary", action="back", width=120, height=40, id="done")

    def buttons(self) -> Sequence[Widget]:
        if self.picks is None:
            return ()
        purchase = partial(with_rank, stats=self.picks)
        confirm = partial(self._make, purchase)
        return [
            Label(f"{len(self.picks)} of {RAISES_A_RANK} stats chosen", "strong"),
            Button(
                "Confirm",
                confirm,
                look="primary",
                refusal=self.why_refused(purchase),
                width=160,
                height=40,
                id="confirm",
            ),
        ]

    def body(self) -> Widget:
        rows = [(sheet, self.note(member)) for member, sheet in enumerate(self.sheets)]
        squad = squad_list(self.app, rows, self.chosen, self._choose, self.narrow)
        stats = [self._purse(), self.notice(), self._rank(), *map(self._stat, STATS)]
        panel, extras = partial(Panel, padding=(16, 12)), self.extras()
        if self.narrow:
            return Row([squad, panel([Scroll([*stats, *extras], gap=8)], grow=1)], gap=12, align="stretch")
        beside = [Scroll(extras, gap=8, id="cards") if extras else standing_figures(self.app, [self.sheet])]
        panels = [panel([Scroll(stats, gap=10)], grow=5), panel(beside, grow=4)]
        return Row([squad, *panels], gap=12, align="stretch")

    def _choose(self, member: int) -> None:
        self.chosen, self.picks = member, None

    def _purse(self) -> Widget:
        name = Label(self.sheet.name, "title", ellipsis=True, grow=1)
        return Row([name, Label(plural(self.sheet.spark, "Spark Point"), "heading", Theme.EXTRA)])

    def _rank(self) -> Widget:
        sheet, note = self.sheet, f"A new Rank raises {RAISES_A_RANK} different stats by 1."
        button = Button(
            f"Rank up for {rank_price(sheet)}",
            partial(setattr, self, "picks", ()),
            look="primary" if self.picks is None else "plain",
            selected=self.picks is not None,
            refusal=self.why_refused(partial(with_rank, stats=raisable(sheet)[:RAISES_A_RANK])),
            id="rank",
            width=132,
        )
        words = [Label(f"Rank {sheet.rank}", "heading"), Label(note, "small", Theme.MUTED, wrap=True)]
        return Panel([Row([Column(words, gap=0, grow=1), button])], fill=Theme.RAISED, padding=(12, 8))

    def _stat(self, stat: str) -> Widget:
        picked = stat in (self.picks or ())
        value, colour = self.sheet.stat(stat) + picked, Theme.SUCCESS if picked else Theme.MOVE
        top = Row([Label(stat.capitalize(), "strong", width=88), Meter(value, MOST_STAT, colour, grow=1)])
        words = Column([top, Label(STAT_USES[stat], "small", Theme.MUTED, ellipsis=True)], gap=0, grow=1)
        number = Label(str(value), "number", colour, width=30, align="centre")
        return Row([words, number, self._stat_button(stat, picked)], gap=10, padding=(12, 2))

    def _stat_button(self, stat: str, picked: bool) -> Widget:
        sheet, purchase = self.sheet, partial(with_stat, stat=stat)
        button = partial(Button, id=stat, width=132)
        if stat not in raisable(sheet):
            return button("At the top", refusal=self.why_refused(purchase))
        if self.picks is not None:
            return button("Chosen" if picked else "Choose", partial(self._pick, stat), selected=picked)
        ask = partial(self._ask, stat, purchase)
        return button(f"+1 for {stat_price(sheet, stat)}", ask, refusal=self.why_refused(purchase))

    def _pick(self, stat: str) -> None:
        picks = self.picks or ()
        others = tuple(each for each in picks if each != stat)
        self.picks = others if stat in picks else (*others, stat)[-RAISES_A_RANK:]

    def _ask(self, stat: str, purchase: Purchase) -> None:
        sheet, price = self.sheet, stat_price(self.sheet, stat)
        text = f"It costs {plural(price, 'Spark Point')}, and leaves {sheet.name} with {sheet.spark - price}."
        buttons = [
            Button("Cancel", id="cancel"),
            Button("Raise it", partial(self._make, purchase), look="primary", id="raise"),
        ]
        self.app.push(Dialog(f"Raise {stat.capitalize()} to {sheet.stat(stat) + 1}?", text, buttons))

    def _make(self, purchase: Purchase) -> None:
        with trying(self.app):
            self.buy(purchase)
            self.picks = None
