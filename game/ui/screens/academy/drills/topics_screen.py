"""The list of topics, with the player's mastery of each, and the rules to drill by."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.learn.drills import TOPICS, Topic
from game.learn.drills.practice import common_slips, mastered, standing
from game.model.battle import Battle, Book
from game.model.board import Board, Scale
from game.play.drill_progress import RECENT, DrillRules, drill_store, latest_battle_rules
from game.ui.common.errors import reporting
from game.ui.common.house_rules import Switches, house_rules_button
from game.ui.common.page import Page, grid
from game.ui.common.players import current_player, current_player_button
from game.ui.kit import Button, Choice, Column, Host, Label, Pressable, Row, Scroll, Theme, Widget
from game.ui.screens.academy.drills.drill_screen import DrillScreen
from game.ui.screens.academy.drills.mastery import recent_answers, standing_colour


def rules_in_use(app: Host) -> DrillRules:
    """Those that the player chose for their drills, or else those of the latest battle."""
    return drill_store(current_player(app)).read().rules or (latest_battle_rules() or [DrillRules()])[0]


class DrillTopicsScreen(Page):
    title = "Drills"

    def on_open(self) -> None:
        self._latest = latest_battle_rules()
        self.on_resume()

    def on_resume(self) -> None:
        self._store = drill_store(current_player(self.app))
        self.progress = self._store.read()
        self.subtitle = (
            f"Get {RECENT} in a row to master a topic. {mastered(self.progress)} of {len(TOPICS)} mastered."
        )

    @property
    def rules(self) -> DrillRules:
        return self.progress.rules or (self._latest[0] if self._latest else DrillRules())

    def heading(self) -> Widget:
        title = super().heading()
        title.grow = 1
        return Row([title, current_player_button(self.app)], gap=10)

    def body(self) -> Widget:
        tiles = grid([self._tile(topic) for topic in TOPICS.values()], 2 if self.narrow else 3, 8)
        return Column([self._rules_row(), Scroll(tiles, gap=8, grow=1, id="topics")], gap=12)

    def buttons(self) -> Sequence[Widget]:
        hint = "All the topics in turn. Those that you get wrong come back sooner"
        return [Button("Mixed practice", self._begin, look="primary", hint=hint, height=40, id="mixed")]

    def _begin(self, topic: str | None = None) -> None:
        self.app.push(DrillScreen(self.rules, topic))

    def _tile(self, topic: Topic) -> Widget:
        progress = self.progress.of(topic.id)
        slips = common_slips(progress) if progress.mastery < 1 else []
        detail = f"You {slips[0][0].words}" if slips else topic.summary
        lines = [
            Row([Label(topic.title, "heading", grow=1, ellipsis=True), recent_answers(self.app, progress)]),
            Row(
                [
                    Label(detail, "small", Theme.EXTRA if slips else Theme.MUTED, grow=1, ellipsis=True),
                    Label(standing(progress), "chip", standing_colour(progress)),
                ]
            ),
        ]
        begin = partial(self._begin, topic.id)
        return Pressable(
            Column(lines, gap=4), begin, padding=(14, 10 if self.narrow else 20), id=f"topic {topic.id}"
        )

    def _rules_row(self) -> Widget:
        books = {book: f"{book} rules" for book in Book}
        source: Widget | None = None
        if self._latest and self.rules == self._latest[0]:
            words = f"As in the latest battle, {self._latest[1]}"
            source = Label(words, colour=Theme.MUTED, grow=1, ellipsis=True)
        elif self._latest:
            source = Button("Use the latest battle's rules", partial(self._choose, None), id="follow")
        book = Choice(
            books, self.rules.book, lambda book: self._choose(replace(self.rules, book=book)), id="book"
        )
        return Row([book, house_rules_button(self.app, self._table, self._switch), source], gap=10)

    def _table(self) -> Battle:
        """Some drills are at chase scale, so no switch is idle for want of that."""
        return Battle("", Board((".",), Scale.CHASE), {}, {}, self.rules.options)

    def _switch(self, switches: Switches) -> None:
        self._choose(DrillRules.of(self.rules.options.switched(switches)))

    def _choose(self, rules: DrillRules | None) -> None:
        self.progress = replace(self.progress, rules=rules)
        with reporting(self.app, "Your choice was not saved"):
            self._store.change(lambda stored: replace(stored, rules=rules))
