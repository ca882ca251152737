from collections import Counter
from itertools import pairwise

from game.learn.drills import TOPICS, Mistake
from game.learn.drills.practice import common_slips, mastered, next_topic, standing
from game.model.battle import Book, HouseRule, Options
from game.play.drill_progress import DrillProgress, DrillRules, latest_battle_rules
from game.play.match import HUMAN, Match
from game.play.replays import write_replay
from tests.table import draw


def practised(count, weak=()):
    progress, asked = DrillProgress(1), []
    for _ in range(count):
        asked.append(topic := next_topic(progress))
        progress = progress.with_answer(topic, topic not in weak)
    return progress, asked


def test_every_topic_comes_up_and_can_be_mastered():
    progress, asked = practised(120)
    assert set(asked) == set(TOPICS)
    assert mastered(progress) == len(TOPICS) >= 12


def test_a_weak_topic_comes_back_sooner_but_never_twice_running():
    _, asked = practised(150, weak={"odds"})
    (first, most), (_, next_most) = Counter(asked).most_common(2)
    assert (first, most >= 3 * next_most) == ("odds", True)
    assert ("odds", "odds") not in pairwise(asked)


def test_mastery_is_the_last_five_answers():
    progress, seen = DrillProgress(1), []
    for right in (False, True, True, True, True, True, False):
        progress = progress.with_answer("range", right)
        seen.append((progress.of("range").mastery, standing(progress.of("range"))))
    assert seen[0] == (0, "Weak")
    assert seen[4:] == [(0.8, "Coming on"), (1, "Mastered"), (0.8, "Weak")]


def test_slips_are_counted_over_topics_and_unknown_ones_are_left_out():
    progress = DrillProgress(1)
    for topic, slip in (("range", "not-halved"), ("range", "diagonals-one"), ("terrain", "diagonals-one")):
        progress = progress.with_answer(topic, False, slip)
    progress = progress.with_answer("range", False, "from-a-later-release")
    assert common_slips(*progress.topics.values()) == [(Mistake.DIAGONALS_ONE, 2), (Mistake.NOT_HALVED, 1)]


def test_drills_take_their_rules_from_the_latest_battle(home):
    assert latest_battle_rules() is None
    battle = draw("A.X", book="2d6", house_rules=(HouseRule.SCALED_RANGES,))
    write_replay(home / "replays" / "one.json", Match.begin(battle, {1: HUMAN, 2: HUMAN}, seed=1))
    rules, _ = latest_battle_rules()
    assert rules == DrillRules(Book.TWO_D6, (HouseRule.SCALED_RANGES,))
    assert rules.options == Options(Book.TWO_D6, house_rules=(HouseRule.SCALED_RANGES,))
