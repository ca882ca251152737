"""Which topic comes next, and what a player's answers say of them."""

from collections import Counter

from game.learn.drills.catalogue import TOPICS
from game.learn.drills.mistakes import Mistake
from game.play.drill_progress import DrillProgress, TopicProgress

_AFTER_A_MISS = 3  # drills until a topic is due again
_AFTER_A_HIT = 8  # for each of its recent answers that was right


def next_topic(progress: DrillProgress) -> str:
    """The one that is most overdue. A new topic comes whenever none is."""

    def overdue(name: str) -> tuple[float, bool]:
        topic = progress.of(name)
        if not topic.recent:
            return 1, False
        gap = _AFTER_A_HIT * sum(topic.recent) if topic.recent[-1] else _AFTER_A_MISS
        return (progress.asked + 1 - topic.last_asked) / gap, not topic.recent[-1]

    return max(TOPICS, key=overdue)


def standing(topic: TopicProgress) -> str:
    if not topic.recent:
        return "New"
    if topic.mastery == 1:
        return "Mastered"
    return "Coming on" if topic.recent[-1] and 2 * sum(topic.recent) > len(topic.recent) else "Weak"


def mastered(progress: DrillProgress) -> int:
    return sum(progress.of(name).mastery == 1 for name in TOPICS)


def common_slips(*topics: TopicProgress) -> list[tuple[Mistake, int]]:
    """The commonest first. A slip that this release doesn't know is left out."""
    counts = sum((Counter(topic.slips) for topic in topics), Counter[str]())
    known = {mistake.value: mistake for mistake in Mistake}
    return [(known[name], count) for name, count in counts.most_common() if name in known]
