"""An action, objective, terrain, card effect or event that is declared but left half-done fails here."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest
from msgspec import inspect
from msgspec.structs import fields, replace

import game
from game.ai.scorers import PLANNED, SCORERS
from game.content.cards import read_cards
from game.content.survey import vocabulary
from game.model.battle import Book, Objective, Side
from game.model.board import Terrain
from game.model.card import AttackKind, Card
from game.model.checks import Dice
from game.model.events import EVENTS, Noticed
from game.model.geometry import Square
from game.orders.offers import ELSEWHERE, offers
from game.rules.actions import ACTIONS, Command
from game.rules.card_effects import CARD_EFFECTS, NOT_EFFECTS, effects_of
from game.rules.characters.prices import card_price
from game.rules.objectives import OBJECTIVES
from game.rules.objectives.base import ObjectiveRules
from game.rules.stopping import STOPS
from game.text.cards import describe
from game.text.codex import stock_codex
from game.text.ground import ground
from game.text.objectives import objective_text, progress_text
from tests.table import Table, stock_cards

CODEX = stock_codex()
each_action = pytest.mark.parametrize("action", ACTIONS, ids=lambda action: action.__name__)
each_effect = pytest.mark.parametrize("effect", CARD_EFFECTS, ids=lambda effect: effect.id)


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


def test_every_command_is_listed_under_an_id_of_its_own():
    concrete = {each for each in descendants(Command) if not each.__subclasses__()}
    assert {each for each in concrete if each.__module__.startswith("game.")} == {*ACTIONS, *STOPS}
    assert len({action.id for action in ACTIONS}) == len(ACTIONS)


@each_action
def test_an_action_has_words_in_a_codex_entry(action):
    _, words = CODEX.actions[action.id]
    assert words.label
    assert action in ELSEWHERE or (words.hint and words.symbol)


@each_action
def test_an_action_has_the_computers_opinion(action):
    assert (action in SCORERS) != (action in PLANNED)


@pytest.mark.parametrize("action", [each for each in ACTIONS if each not in ELSEWHERE])
def test_an_action_has_a_button_wherever_it_applies(action, monkeypatch):
    cards = Card("s", "S", shield=1), Card("c", "C", attack=AttackKind.SPECIAL, windup=True)
    cards += (*stock_cards().values(),)
    battle = Table("A.X").battle
    battle = battle.with_unit(battle.actor.id, sheet=replace(battle.actor.sheet, cards=cards))
    for each in ACTIONS:
        monkeypatch.setattr(each, "applies", classmethod(lambda cls, _: cls is action))
    assert {offer.rule for offer in offers(battle)} == {CODEX.actions[action.id][0]}


@pytest.mark.parametrize("objective", Objective)
def test_an_objective_has_rules_words_and_a_place_in_tiled(objective):
    rules, battle = OBJECTIVES[objective], Table("A.X").battle
    battle = replace(battle, sides={**battle.sides, 1: Side(1, "Ours", 1, objective)})
    assert objective_text(battle, 1)
    assert "{" not in progress_text(battle, 1)
    assert not rules.area or rules.area in vocabulary()
    # It can be won in some way, if only by being the last standing, and says so when it is.
    wins_early = type(rules).won is not ObjectiveRules.won
    assert wins_early == ("won" in CODEX.objectives[objective][1])


@pytest.mark.parametrize("terrain", Terrain)
def test_a_terrain_has_words_a_codex_row_and_a_name_in_tiled(terrain):
    assert [row[0] for row in CODEX.entries["terrain"].table.rows].count(terrain.id.capitalize()) == 1
    assert terrain.id in vocabulary()["ground"]["terrain"].words
    does_something = terrain.barred or terrain.cover or terrain.cost > 1
    assert (":" in ground(terrain).text) == bool(does_something)


def test_every_field_of_a_card_is_an_effect_or_is_known_not_to_be():
    assert sorted(field.name for field in fields(Card)) == sorted(
        [*NOT_EFFECTS, *(e.id for e in CARD_EFFECTS)]
    )


def card_with(effect, folder):
    """A card as a player would write it, with a strong dose of one effect, and the same card without."""
    kind = next(field.type for field in inspect.type_info(Card).fields if field.name == effect.id)
    other = '"oil"' if effect.id == "trail" else '"3d8"'
    typed = {inspect.BoolType: "true", inspect.IntType: getattr(kind, "le", 0)}.get(type(kind), other)
    attack = 'attack = "special"' * (effect.id != "shield")
    (folder / "cards.toml").write_text(f"[with]\n{attack}\n{effect.id} = {typed}\n[without]\n{attack}")
    return read_cards(folder / "cards.toml").values()


@each_effect
def test_a_card_effect_is_read_and_has_words_and_an_entry(effect, tmp_path):
    card, plain = card_with(effect, tmp_path)
    assert effects_of(card) == [effect]
    assert describe(card) != describe(plain)
    assert effect.rule in CODEX.entries


@each_effect
def test_a_card_effect_has_a_price_unless_it_is_a_drawback(effect, tmp_path):
    card, plain = (replace(each, dice=each.dice or Dice(1, 10)) for each in card_with(effect, tmp_path))
    dearer = any(card_price(card, book) > card_price(plain, book) for book in Book)
    assert dearer == (effect.id not in ("windup", "tracking", "harmless", "rams"))


@each_effect
def test_a_card_effect_shows_in_an_action_that_the_computer_weighs(effect):
    assert effect.action in {action.id for action in (*SCORERS, *PLANNED)}


@pytest.mark.parametrize("event", EVENTS, ids=lambda event: event.__name__)
def test_an_event_says_which_units_and_squares_it_is_about(event):
    assert event.about is not None
    declared = " ".join(event.about[:-1]).split()
    assert all(hasattr(event, name) for name in declared)
    numbers = {
        "amount",
        "hp",
        "wounds",
        "shielded",
        "endured",
        "dodged",
        "round",
        "side",
        "team",
        "zone",
        "zones",
        "lands",
    }
    numbers |= {"face", "spark_face", "brace_face", "faces", "against_faces"}
    kinds = int, int | None, tuple[int, ...], Square, tuple[Square, ...]
    held = {field.name for field in fields(event) if field.type in kinds}
    assert event is Noticed or held - numbers <= set(declared)  # Noticed is made from a side's own view


def test_no_modules_import_each_other_in_a_circle():
    """import-linter holds this between packages. The folders of the rules are topics, not layers."""
    root = Path(game.__file__).parent
    paths = {
        ".".join(path.relative_to(root.parent).with_suffix("").parts): path for path in root.rglob("*.py")
    }
    paths = {name.removesuffix(".__init__"): path for name, path in paths.items()}

    def imported(path):
        for node in ast.walk(ast.parse(path.read_bytes())):
            for alias in node.names if isinstance(node, ast.ImportFrom) else ():
                yield module if (module := f"{node.module}.{alias.name}") in paths else node.module

    order = TopologicalSorter({name: set(imported(path)) for name, path in paths.items()}).static_order()
    assert set(order) >= paths.keys()
