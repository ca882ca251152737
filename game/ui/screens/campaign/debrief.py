"""After a battle: the wisdom question, and then each character's seven awards."""

from collections.abc import Sequence
from functools import partial

from game.learn.wisdom import question_of
from game.model.sheet import Sheet
from game.play.debrief import Debrief, Merit, Question
from game.rules.characters.awards import Award
from game.text.awards import AWARD_NAMES, GOAL_FORFEITED, QUESTION_OPEN, why_earned, why_missed
from game.text.codex import stock_codex
from game.text.notes import Note
from game.text.words import plural
from game.ui.common.characters import glyph
from game.ui.common.page import Page, section
from game.ui.kit import Button, Column, Label, Panel, Pressable, Row, Scroll, Spacer, Theme, Widget
from game.ui.screens.campaign.parts import spark_chip, squad_list, standing_figures


class DebriefScreen(Page):
    """Implement the members that say where the debrief is kept. `may_tick` lets the table overrule it."""

    title = "Debrief"
    may_tick = False
    chosen = 0
    at_awards = False

    @property
    def debrief(self) -> Debrief:
        raise NotImplementedError

    @property
    def sheets(self) -> Sequence[Sheet]:
        raise NotImplementedError

    def outcome(self) -> list[Widget]:
        """How the battle ended, and what follows from that."""
        raise NotImplementedError

    def answer(self, answer: str, *, right: bool) -> None:
        raise NotImplementedError

    def tick(self, award: Award) -> None:
        raise NotImplementedError

    def collect(self) -> None:
        raise NotImplementedError

    @property
    def question(self) -> Question | None:
        return question_of(self.debrief.quiz)

    def body(self) -> Widget:
        if self.at_awards:
            merits = self.debrief.merits
            chips = [spark_chip(f"+{merit.points} Spark", merit.points > 0) for merit in merits]
            rows = list(zip(self.sheets, chips, strict=True))
            squad = squad_list(self.app, rows, self.chosen, partial(setattr, self, "chosen"), self.narrow)
            return Row([squad, self._awards(merits[self.chosen])], gap=12, align="stretch")
        half = partial(Panel, grow=1, padding=(14, 10) if self.narrow else (26, 20))
        outcome = [
            Scroll(self.outcome(), gap=10),
            None if self.narrow else standing_figures(self.app, self.sheets[:4]),
        ]
        quiz = Scroll(self._quiz(self.question), gap=6 if self.narrow else 14) if self.question else None
        return Row([half(outcome), half([quiz])], gap=12, align="stretch")

    def way_back(self) -> Widget:
        back = partial(setattr, self, "at_awards", False) if self.at_awards else self.app.pop
        return Button("Back", back, action="back", width=120, height=40, id="back")

    def buttons(self) -> Sequence[Widget]:
        main = partial(Button, look="primary", width=240, height=40, id="onward")
        if self.at_awards:
            points = sum(merit.points for merit in self.debrief.merits)
            return [main(f"Collect {plural(points, 'Spark Point')}", self.collect)]
        return [main("See the awards", partial(setattr, self, "at_awards", True))]

    def _quiz(self, question: Question) -> list[Widget]:
        quiz = self.debrief.quiz
        asked = [
            section("A question, if you like"),
            Label(quiz.occasion, "body" if self.narrow else "lead", Theme.EXTRA, wrap=True),
            Label(question.text, "heading", wrap=True),
        ]
        choices = [self._choice(question, *choice) for choice in enumerate(question.choices(quiz.occasion))]
        if quiz.answer is None:
            stake = Label(
                "The right answer earns everyone a Spark Point, and a wrong one costs nothing.",
                "small",
                Theme.MUTED,
                wrap=True,
            )
            return [*asked, *choices, stake]
        right = quiz.answer == question.right
        verdict = "Right: a Spark Point each." if right else "Not this time."
        rule = Note(question.because, question.rule)
        entry = stock_codex().entries[question.rule]
        return [
            *asked,
            *choices,
            Label(verdict, "heading", Theme.SUCCESS if right else Theme.EXTRA, wrap=True),
            Label(question.because, "body" if self.narrow else "lead", wrap=True),
            Row([Button(f"Codex: {entry.title}", partial(self.app.router.codex, rule), id="codex")]),
        ]

    def _choice(self, question: Question, index: int, choice: str) -> Widget:
        words, given = (
            Label(choice, "strong" if self.narrow else "lead", wrap=True, grow=1),
            self.debrief.quiz.answer,
        )
        right, padding = choice == question.right, (12, 6 if self.narrow else 12)
        if given is None:
            return Pressable(
                words, partial(self._answer, choice, right), id=f"answer {index}", padding=padding
            )
        colour = Theme.SUCCESS if right else Theme.THREAT if choice == given else None
        mark = glyph(self.app, "tick" if right else "cross", colour, 16) if colour else None
        return Panel([Row([words, mark])], accent=colour, padding=padding)

    def _answer(self, choice: str, right: bool) -> None:
        self.answer(choice, right=right)
        self.refresh()
        self.focus("codex")

    def _awards(self, merit: Merit) -> Widget:
        spent = f"Spent {plural(merit.spent, 'Spark Point')} on rolls. " if merit.spent else ""
        note = spent + ("The table may tick or untick any award." if self.may_tick else "")
        heading = Row(
            [
                Label(merit.name, "heading", ellipsis=True),
                Spacer(),
                Label(note, "small", Theme.MUTED, ellipsis=True),
            ],
            gap=12,
        )
        rows = Scroll([self._award(merit, award) for award in Award], id="awards")
        return Panel([heading, rows], grow=1, padding=(14, 10), gap=8)

    def _award(self, merit: Merit, award: Award) -> Widget:
        earned, again = award in merit.awards, award in merit.paid_before
        words = [
            Label(
                AWARD_NAMES[award],
                "strong" if self.narrow else "heading",
                Theme.TEXT if earned else Theme.MUTED,
            ),
            Label(self._reason(merit, award), colour=Theme.MUTED, wrap=True),
        ]
        mark = glyph(self.app, "tick" if earned else "cross", Theme.SUCCESS if earned else Theme.FAINT, 22)
        prize = spark_chip("Paid before" if again else "+1", not again) if earned or again else None
        row, padding = (
            Row([mark, Column(words, gap=0, grow=1), prize], gap=12),
            (12, 4 if self.narrow else 10),
        )
        if self.may_tick:
            return Pressable(row, partial(self.tick, award), id=award, selected=earned, padding=padding)
        fill = Theme.RAISED if earned else Theme.PANEL
        return Panel([row], id=award, padding=padding, fill=fill, accent=Theme.RAISED)

    def _reason(self, merit: Merit, award: Award) -> str:
        question, feat = self.question, merit.feats.get(award)
        if feat is not None:
            judged, reason = True, why_earned(award, feat, merit.motive)
        elif award is Award.WISDOM and question and self.debrief.quiz.answer == question.right:
            judged, reason = True, f"You knew the rule: {stock_codex().entries[question.rule].title}."
        elif award is Award.WISDOM and question and self.debrief.quiz.answer is None:
            judged, reason = False, QUESTION_OPEN
        elif award is Award.GOAL and merit.forfeited:
            judged, reason = False, GOAL_FORFEITED
        else:
            judged, reason = False, why_missed(award, merit.motive)
        if judged != (award in merit.awards):
            return f"{reason} The table {'withholds it' if judged else 'awards it all the same'}."
        return f"{reason} A mission pays each award only once." if award in merit.paid_before else reason
