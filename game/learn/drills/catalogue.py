"""The topics, and making a drill on one."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from msgspec.structs import replace

from game.learn.drills.drill import Drill
from game.learn.drills.setup import DrillSetup
from game.learn.drills.topics import (
    collisions,
    distances,
    grappling,
    harm,
    reaching,
    rolling,
    turning,
    walking,
)
from game.model.battle import Book, HouseRule, Options


class Topic(NamedTuple):
    id: str  # stored in players' progress, and typed on the command line
    title: str
    rule: str  # its codex entry
    makers: tuple[Callable[[DrillSetup], Drill | None], ...]
    book: Book | None = None  # the one rulebook that has this rule
    summary: str = ""


TOPICS = {
    topic.id: topic
    for topic in (
        Topic(
            "diagonals",
            "Diagonal cost",
            "distance",
            (walking.along_a_route, walking.over_open_ground),
            summary="Count 1, 2, 1, 2.",
        ),
        Topic(
            "adjacency",
            "Adjacency",
            "reach",
            (reaching.melee_targets, reaching.melee_squares),
            summary="Who is in reach of a blade.",
        ),
        Topic("range", "Range", "reach", (reaching.shot_range,), summary="Half of Technique, rounded up."),
        Topic(
            "odds",
            "Odds",
            "roll-under",
            (rolling.chance_to_hit, rolling.easiest_target),
            summary="Bonuses, penalties and the chance to hit.",
        ),
        Topic(
            "skating",
            "Skating",
            "skating",
            (distances.skate_straight, turning.carve),
            summary="The least, the most and one carve.",
        ),
        Topic(
            "speed",
            "Speed categories",
            "throttle",
            (distances.throttle_once, distances.throttle_ends),
            summary="The throttle, and the whole distance.",
        ),
        Topic(
            "chase-scale",
            "Chase scale",
            "chase-scale",
            (distances.drive_in_a_chase, distances.sprint_in_a_chase, distances.skate_in_a_chase),
            summary="Divide by 3, and round up.",
        ),
        Topic(
            "turning", "The 45° turn", "turning", (turning.steer,), summary="Where a vehicle can steer to."
        ),
        Topic(
            "terrain",
            "Terrain",
            "terrain",
            (walking.over_broken_ground,),
            summary="Rough ground, walls and corners.",
        ),
        Topic("sight", "Line of sight", "sight", (reaching.line_of_sight,), summary="From centre to centre."),
        Topic("damage", "Damage", "damage", (harm.damage_done,), summary="Criticals, armour and Size."),
        Topic(
            "wounds",
            "Wounds",
            "wounds",
            (harm.after_two_hits, harm.taken_out),
            Book.TWO_D6,
            summary="Tiers and leftover damage, under 2d6.",
        ),
        Topic(
            "contests",
            "Contests",
            "contest",
            (rolling.contest,),
            Book.TWO_D6,
            summary="Roll against the defender, under 2d6.",
        ),
        Topic(
            "grappling",
            "Grappling",
            "grapple",
            (grappling.grab_targets, grappling.roll_needed),
            summary="Grab, pin and break out.",
        ),
        Topic(
            "collisions",
            "Collisions",
            "collision",
            (collisions.where_it_stops, collisions.crash_damage),
            summary="Where a crash stops, and how hard.",
        ),
    )
}


def make_drill(topic: str, seed: int, book: Book = Book.D8, house: Collection[HouseRule] = ()) -> Drill:
    """The same arguments give the same drill. A topic that only one rulebook has is asked under that one.

    Consecutive seeds take turns at a topic's forms of question.
    """
    chosen = TOPICS[topic]
    setup = DrillSetup(topic, chosen.rule, seed, Options(chosen.book or book).with_house(house))
    maker = chosen.makers[seed % len(chosen.makers)]
    while (drill := maker(setup)) is None:
        pass
    borrowed = [f"Use the {chosen.book} rulebook."] * (chosen.book not in (None, book))
    return replace(drill, facts=(*drill.facts, *borrowed))
