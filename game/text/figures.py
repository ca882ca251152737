"""The tuned numbers that the codex quotes, taken from the code that uses them."""

from game.content.placing import SKIRMISH_SPARK
from game.model.board import Terrain
from game.rules.actions.lay_trail import TRAIL_LENGTH
from game.rules.actions.pounce import POUNCE_LEAP
from game.rules.actions.scan import SCAN_RANGE
from game.rules.characters.advancement import MEND_PRICE, RANK_PRICE, STAT_PRICE
from game.rules.characters.building import MAX_CARDS, MOST_STAT, POINTS
from game.rules.characters.prices import BUDGET, FREE_HP, FREE_STAT, MAX_SQUAD, PRICES, PriceList
from game.rules.combat.blasts import blast_damage
from game.rules.combat.modifiers import RALLY_BONUS, ROLLING
from game.rules.combat.shoving import SLAM_DAMAGE
from game.rules.combat.strikes import COUP_PENALTY, FUMBLE_DAMAGE, SECOND_WEAPON_PENALTY
from game.rules.movement.crews import DOUBLE_MOVE_PENALTY
from game.rules.movement.driving import OVER_STRIDE
from game.rules.movement.hazards import FIRE_DAMAGE, SMOKE_PENALTY
from game.rules.movement.travel import TRAP_DAMAGE
from game.rules.rulebooks.base import AVERAGE_TASK, WOUND_PENALTY
from game.rules.rulebooks.d8 import RAM_BONUS
from game.rules.rulebooks.two_d6 import METRES_A_SQUARE, TwoD6Rulebook
from game.rules.secrets.electronics import JAM_RADIUS, JAM_ROUNDS
from game.rules.secrets.stealth import AMBUSH_BONUS, NOTICE_RANGE
from game.text.words import listed


def _price_list(prices: PriceList) -> str:
    points = listed(f"{cost} for {stat.capitalize()}" for stat, cost in prices.points.items())
    return (
        f"Sizes 1 to 5 cost {listed(map(str, prices.sizes))}, and each Rank after the first {prices.rank}. "
        f"A point over {FREE_STAT} costs {points}"
    ) + (f". Each HP over {FREE_HP} costs {prices.hp}" if prices.hp else "")


FIGURES = {
    "task": AVERAGE_TASK,
    "wound_penalty": WOUND_PENALTY,
    "cover_penalty": Terrain.COVER.cover,
    "rally_bonus": RALLY_BONUS,
    "rolling": ROLLING,
    "ram_bonus": RAM_BONUS,
    "over_stride": OVER_STRIDE,
    "second_weapon_penalty": SECOND_WEAPON_PENALTY,
    "coup_penalty": COUP_PENALTY,
    "fumble_damage": FUMBLE_DAMAGE,
    "points": POINTS,
    "most_stat": MOST_STAT,
    "free_stat": FREE_STAT,
    "rank_price": RANK_PRICE,
    "stat_price": STAT_PRICE,
    "mend_price": MEND_PRICE,
    "trade": TwoD6Rulebook.trade,
    "metres_a_square": METRES_A_SQUARE,
    "skirmish_spark": SKIRMISH_SPARK,
    "double_move_penalty": DOUBLE_MOVE_PENALTY,
    "scan_range": SCAN_RANGE,
    "notice_range": NOTICE_RANGE,
    "ambush_bonus": AMBUSH_BONUS,
    "trap_damage": TRAP_DAMAGE.dice,
    "jam_radius": JAM_RADIUS,
    "jam_rounds": JAM_ROUNDS,
    "pounce_leap": POUNCE_LEAP,
    "trail_length": TRAIL_LENGTH,
    "smoke_penalty": SMOKE_PENALTY,
    "fire_damage": FIRE_DAMAGE,
    "slam_damage": SLAM_DAMAGE,
    "drum_damage": blast_damage(1).dice,
    "tanker_damage": blast_damage(2).dice,
    "budget": BUDGET,
    "max_squad": MAX_SQUAD,
    "max_cards": MAX_CARDS,
    **{f"prices_{book}": _price_list(prices) for book, prices in PRICES.items()},
}
