"""Endless questions on the rules, set on a small board and answered by the engine. See docs/drills.md."""

from game.learn.drills.catalogue import TOPICS, Topic, make_drill
from game.learn.drills.drill import Asks, BoardMarks, Drill, Reply, WorkedStep
from game.learn.drills.mistakes import Mistake

__all__ = ["TOPICS", "Asks", "BoardMarks", "Drill", "Mistake", "Reply", "Topic", "WorkedStep", "make_drill"]
