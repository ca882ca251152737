"""A Print button for each kind of screen. What is to be printed is asked for when the button is pressed."""

import random
from collections.abc import Callable, Sequence
from functools import partial

from game.content.scenario import Scenario
from game.learn.drills import TOPICS
from game.model.battle import Book, HouseRule, Options
from game.model.sheet import Sheet
from game.play.sandbox.timeline import Sandbox
from game.printing.requests import (
    WORKSHEET_SEEDS,
    BattlePages,
    BattleRequest,
    BookletRequest,
    PrintRequest,
    RulesRequest,
    WorksheetRequest,
    characters_request,
)
from game.ui.common.print_art import PrintArt, sandbox_request, scenario_request
from game.ui.kit import Button, Host

_Offers = dict[str, PrintRequest]  # by their labels

_BATTLE_PAGES = {
    "Whole kit": BattlePages.KIT,
    "Map": BattlePages.MAP,
    "Map and secrets": BattlePages.REFEREES_MAP,
    "Units": BattlePages.UNITS,
}


def print_scenario_button(app: Host, scenario: Callable[[], Scenario] | None) -> Button:
    """With no scenario, it is greyed."""
    if scenario is None:
        return _button(app, dict, "Choose a map that can be played")
    return _button(app, lambda: _battle_offers(scenario_request(BattlePages.KIT, scenario())))


def print_sandbox_button(app: Host, sandbox: Sandbox) -> Button:
    def offers() -> _Offers:
        position = sandbox_request(BattlePages.POSITION, sandbox)
        return {"Position": position, **_battle_offers(position)}

    return _button(app, offers, height=None)


def print_characters_button(app: Host, name: str, sheets: Sequence[Sheet], book: Book = Book.D8) -> Button:
    def offers() -> _Offers:
        cards = partial(characters_request, name, sheets, artist=PrintArt())
        return {f"For {each} rules": cards(Options(each)) for each in _first(book)}

    return _button(app, offers, None if sheets else "Hire someone first")


def print_rules_button(app: Host, house: frozenset[HouseRule] = frozenset()) -> Button:
    options = Options().with_house(house)
    references = {f"{book} reference": RulesRequest(options, (book,)) for book in Book}
    return _button(app, lambda: {**references, "Whole codex": BookletRequest(options)})


def print_drills_button(app: Host, options: Options, topic: str | None = None) -> Button:
    def offers() -> _Offers:
        sheet = partial(WorksheetRequest, options, random.choice(WORKSHEET_SEEDS))
        return {**({TOPICS[topic].title: sheet(topic)} if topic else {}), "Mixed topics": sheet()}

    return _button(app, offers)


def _first(book: Book) -> list[Book]:
    return sorted(Book, key=lambda each: each is not book)


def _battle_offers(request: BattleRequest) -> _Offers:
    return {label: request._replace(pages=pages) for label, pages in _BATTLE_PAGES.items()}


def _button(
    app: Host, offers: Callable[[], _Offers], refusal: str | None = None, height: float | None = 40
) -> Button:
    def ask() -> None:
        # Imported here, so that the game starts without the PDF library.
        from game.ui.common.print_dialog import PrintDialog

        app.push(PrintDialog(offers()))

    hint = "Make a PDF, to play or teach at a real table"
    return Button("Print…", ask, refusal=refusal, hint=hint, height=height, id="print")
