"""What the house rules are called, and when one makes no difference."""

from collections.abc import Collection

from game.model.battle import Battle, HouseRule
from game.model.board import Scale
from game.text.codex import HouseRuleWords, stock_codex


def house_words(rule: HouseRule) -> HouseRuleWords:
    return stock_codex().house_rules[rule][1]


def house_titles(rules: Collection[HouseRule]) -> str:
    """
    >>> house_titles({HouseRule.LASTING_DAMAGE, HouseRule.ANY_COUP})
    'Any coup, Lasting damage'
    """
    return ", ".join(house_words(rule).title for rule in HouseRule if rule in rules)


def why_idle(battle: Battle, rule: HouseRule) -> str | None:
    """Why a switch changes nothing in this battle, if that is so."""
    book = battle.options.book
    if house_words(rule).book not in (None, book):
        always = ", where damage always lasts" * (rule is HouseRule.LASTING_DAMAGE)
        return f"No effect under {book}{always}"
    if rule is HouseRule.SCALED_RANGES and battle.board.scale is not Scale.CHASE:
        return f"No effect at {battle.board.scale} scale"
    return None


def house_summary(battle: Battle) -> str:
    """The switches that are on, with those that change nothing here set apart."""
    idle = {rule for rule in battle.options.house if why_idle(battle, rule)}
    live = battle.options.house - idle
    parts = (
        live and f"{house_titles(live)}.",
        idle and f"On, but with no effect here: {house_titles(idle)}.",
    )
    return " ".join(part for part in parts if part)
